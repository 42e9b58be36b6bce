/** Nested built-in values, each with a pattern that describes it more or less well. */

import { bytes, call, dict, list, str, type Term } from "../../program/build.js";
import { capture, either, instance, mapping, type PatternTerm } from "../../program/build-patterns.js";
import type { Dice } from "../dice.js";

export interface Described {
  readonly value: Term;
  readonly pattern: PatternTerm;
}

type Literal = Term & PatternTerm;

/** Several are equal without being identical, or are sequences that no sequence pattern takes. */
const LITERALS: readonly (readonly [Literal, type: string])[] = [
  [0, "int"],
  [1, "int"],
  [-1, "int"],
  [true, "bool"],
  [false, "int"],
  [{ kind: "float", repr: "1.0" }, "float"],
  [null, "object"],
  [str(""), "str"],
  [str("ab"), "str"],
  [bytes("ab"), "bytes"],
];

/** Each has a length or items, and few count as a sequence or a mapping. */
export const LOOKALIKES: readonly Term[] = [
  str("ab"),
  bytes("ab"),
  call("range", 2),
  call("iter", list(0, 1)),
  call("frozenset", [0]),
  call("set", [0]),
  dict([0, 1], [1, null]),
  call("types.MappingProxyType", dict([0, 1])),
  call("memoryview", bytes("ab")),
  list(),
  [0, 1],
];

const KEYS: readonly Term[] = [0, 1, str("k"), null];

export class DataDescriber {
  private nameCount = 0;

  constructor(private readonly dice: Dice) {}

  /** The pattern is never one that anything matches. */
  container(depth = 1): Described {
    return this.dice.chance(0.6) ? this.sequence(depth) : this.mapping(depth);
  }

  literal(): Described {
    const { dice } = this;
    const [value, type] = dice.pick(LITERALS);
    const [other, otherType] = dice.pick(LITERALS);
    const pattern = dice.oneOf<PatternTerm>(
      () => value,
      () => other,
      () => capture(either(other, value), this.name()),
      () => instance(type, [this.name()]),
      () => instance(dice.pick([type, otherType]), dice.some([value], 0.5)),
      () => {
        const name = this.name();
        return either([name, "*_"], instance(otherType, [name]), capture(value, name));
      },
    );
    return { value, pattern };
  }

  private part(depth: number): Described {
    if (depth > 0 && this.dice.chance(0.25)) return this.container(depth - 1);
    if (this.dice.chance(0.4)) return this.literal();
    return { value: this.dice.pick(LITERALS)[0], pattern: this.dice.chance(0.75) ? this.name() : "_" };
  }

  private sequence(depth: number): Described {
    const { dice } = this;
    const parts = Array.from({ length: dice.between(0, 4) }, () => this.part(depth));
    const values = parts.map(({ value }) => value);
    const patterns = parts.map(({ pattern }) => pattern);
    if (dice.chance(0.6))
      patterns.splice(
        dice.between(0, parts.length),
        dice.between(0, 2),
        dice.chance(0.6) ? `*${this.name()}` : "*_",
      );
    const isList = dice.chance(0.5);
    const pattern = dice.chance(0.15) ? instance(dice.pick(["list", "tuple"]), [patterns]) : patterns;
    return { value: isList ? list(...values) : values, pattern };
  }

  private mapping(depth: number): Described {
    const { dice } = this;
    const entries = dice.sample(KEYS, dice.between(0, 3)).map((key) => ({ key, ...this.part(depth) }));
    const asked = dice.sample(entries, dice.between(1, 3)).map(({ key, pattern }) => [key, pattern] as const);
    return {
      value: dict(...dice.some(entries, 0.9).map(({ key, value }) => [key, value] as const)),
      pattern: mapping(asked, dice.chance(0.4) ? this.name() : undefined),
    };
  }

  private name(): string {
    return `part${++this.nameCount}`;
  }
}
