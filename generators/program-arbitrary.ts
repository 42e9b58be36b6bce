import { Arbitrary, type Random, Stream, toStringMethod, Value } from "fast-check";
import { printProgram } from "../program/print.js";
import type { Program } from "../program/syntax.js";

export const isProgram = (value: unknown): value is Program =>
  typeof value === "object" && value !== null && "steps" in value && Array.isArray(value.steps);

/** Shrinks by the structure of a program alone, so one that is given as an example shrinks too. */
export class ProgramArbitrary extends Arbitrary<Program> {
  constructor(
    private readonly make: (random: Random) => Program,
    private readonly smaller: (program: Program) => Iterable<Program>,
  ) {
    super();
  }

  generate(random: Random): Value<Program> {
    return new Value(shownAsPython(this.make(random)), undefined);
  }

  canShrinkWithoutContext(value: unknown): value is Program {
    return isProgram(value);
  }

  shrink(program: Program): Stream<Value<Program>> {
    // An example that cannot shrink is reported as it is.
    return new Stream(valuesOf(this.smaller(shownAsPython(program))));
  }
}

function* valuesOf(candidates: Iterable<Program>): IterableIterator<Value<Program>> {
  for (const candidate of candidates) yield new Value(shownAsPython(candidate), undefined);
}

/** The method is hidden from JSON and from equality, so the program stays plain data. */
function shownAsPython(program: Program): Program {
  if (!Object.hasOwn(program, toStringMethod))
    Reflect.defineProperty(program, toStringMethod, { value: () => `\n${printProgram(program)}` });
  return program;
}
