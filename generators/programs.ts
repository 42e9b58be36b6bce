import type { Arbitrary, Random } from "fast-check";
import type { Program } from "../program/syntax.js";
import type { Version } from "../program/version.js";
import type { Composition } from "./case-builder.js";
import { addHierarchy, addOperations } from "./compose.js";
import { composeHot } from "./hot/compose.js";
import { type ArbitraryOptions, caseStarter } from "./options.js";
import { ProgramArbitrary } from "./program-arbitrary.js";
import { smallerPrograms } from "./shrink/passes.js";

export interface ProgramOptions extends ArbitraryOptions {
  readonly version: Version;
}

/** Programs that define a class hierarchy and then operate on it. Both parts shrink together. */
export function programs(options: ArbitraryOptions = {}): Arbitrary<Program> {
  const compose = composer(options);
  return new ProgramArbitrary((random) => compose(random).program, smallerPrograms);
}

/** Does what `hierarchies` and `operationsOn` do, with one builder, which spares it reading the classes back. */
export function composer(options: ArbitraryOptions): (random: Random) => Composition {
  const start = caseStarter(options, options.hot ? ["warm-up"] : []);
  return (random) => {
    const builder = start(random);
    if (options.hot && builder.has("warm-up")) return composeHot(builder);
    addHierarchy(builder);
    addOperations(builder);
    return builder.finish();
  };
}
