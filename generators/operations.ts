import type { Arbitrary } from "fast-check";
import { printStatement } from "../program/print.js";
import type { Program, Statement } from "../program/syntax.js";
import { addOperations } from "./compose.js";
import { adoptHierarchy } from "./existing/adopt.js";
import { definesClass, describeHierarchy } from "./existing/describe.js";
import { fitAfter } from "./existing/fit.js";
import { featuresOf } from "./features.js";
import { optionsOf } from "./hierarchies.js";
import { type ArbitraryOptions, caseStarter } from "./options.js";
import { ProgramArbitrary } from "./program-arbitrary.js";
import { smallerPrograms } from "./shrink/passes.js";

/**
 * Programs that start with `hierarchy` and go on to operate on its classes. Only the operations shrink. If the
 * hierarchy came from `hierarchies`, the options are by default those that it was given.
 */
export function operationsOn(hierarchy: Program, options: ArbitraryOptions = {}): Arbitrary<Program> {
  if (!definesClass(hierarchy)) throw new RangeError("The hierarchy defines no class at its top level.");
  const features = [...featuresOf(hierarchy)];
  const start = caseStarter({ ...optionsOf(hierarchy), ...options }, features);
  const texts = hierarchy.steps.map(printStatement);
  return new ProgramArbitrary(
    (random) => {
      const builder = start(random);
      // Operations change the descriptions of classes, so each program needs its own.
      const described = describeHierarchy(hierarchy);
      adoptHierarchy(builder, described, features);
      const objects = { classes: [...builder.classes], instances: [...builder.instances] };
      addOperations(builder);
      return {
        steps: [...hierarchy.steps, ...fitAfter(hierarchy, described, objects, builder.finish().program)],
      };
    },
    function* ({ steps }) {
      // An example need not start with the whole hierarchy.
      const differs = steps.findIndex((step, at) => printStatement(step) !== texts[at]);
      if (differs < 0) return;
      const kept: readonly Statement[] = steps.slice(0, differs);
      yield { steps: kept };
      for (const smaller of smallerPrograms({ steps: steps.slice(differs) }))
        yield { steps: [...kept, ...smaller.steps] };
    },
  );
}
