/** A case for a hunt: an ordinary one with some steps made hot, and loops that aim at specialised instructions. */

import type { CaseBuilder, Composition } from "../case-builder.js";
import { addHierarchy, addOperations } from "../compose.js";
import { heated } from "./heat.js";
import { defineFailed, TURNS } from "./loop.js";
import { useSpecialised } from "./specialised.js";

const SHORT_LOOPS = 4;

/** Long loops are few and come late: each costs as much as the rest of its case, and the runtime stops in it. */
export function composeHot(builder: CaseBuilder): Composition {
  const { dice } = builder;
  builder.add(defineFailed(builder));
  addHierarchy(builder);
  for (let count = 0; count < SHORT_LOOPS; count++)
    useSpecialised(builder, dice.chance(0.85) ? TURNS.specialised : TURNS.respecialised);
  addOperations(builder);
  if (dice.chance(0.75)) useSpecialised(builder, TURNS.compiled);
  const composition = builder.finish();
  return {
    ...composition,
    program: { steps: heated(builder, composition.program.steps, dice.chance(0.4)) },
  };
}
