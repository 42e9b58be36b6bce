import type { Arbitrary } from "fast-check";
import type { Program } from "../program/syntax.js";
import { addHierarchy } from "./compose.js";
import { definesClass } from "./existing/describe.js";
import { type ArbitraryOptions, caseStarter } from "./options.js";
import { ProgramArbitrary } from "./program-arbitrary.js";
import { smallerPrograms } from "./shrink/passes.js";

const madeWith = new WeakMap<Program, ArbitraryOptions>();

/** The options of the `hierarchies` that a program came from, if any. */
export const optionsOf = (hierarchy: Program): ArbitraryOptions | undefined => madeWith.get(hierarchy);

/** Programs that define a few related classes and some instances of them. However far one shrinks, it has a class. */
export function hierarchies(options: ArbitraryOptions = {}): Arbitrary<Program> {
  const start = caseStarter(options);
  const own = (hierarchy: Program): Program => {
    madeWith.set(hierarchy, options);
    return hierarchy;
  };
  return new ProgramArbitrary(
    (random) => {
      const builder = start(random);
      addHierarchy(builder);
      return own(builder.finish().program);
    },
    function* (hierarchy) {
      for (const smaller of smallerPrograms(hierarchy)) if (definesClass(smaller)) yield own(smaller);
    },
  );
}
