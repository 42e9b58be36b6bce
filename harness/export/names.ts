import { boundNames } from "../../program/bindings.js";
import { printProgram } from "../../program/print.js";
import type { Block } from "../../program/syntax.js";
import { someNode, walk } from "../../program/walk.js";

const BINDS_UNSEEN = /builtins|import \*|\b(?:globals|locals|vars)\(\)|\bexec\(/;
const LISTS_GLOBALS = /\b(?:globals|locals|vars|dir)\(\)/;

/** The names that a test adds to a case. None is the case's own, and none can be rebound by it. */
export class Names {
  /** The built-ins that the case may rebind, and the name under which each is kept before it starts. */
  readonly aliases = new Map<string, string>();
  /** The case can see the names beside its own. */
  readonly areVisible: boolean;
  readonly #given = new Map<string, string>();
  readonly #taken: Set<string>;
  readonly #bound: Set<string> | undefined;

  constructor(steps: Block) {
    const source = printProgram({ steps });
    // Python reads identifiers in this form.
    this.#taken = new Set(source.normalize("NFKC").match(/[\p{L}\p{N}_]+/gu));
    this.areVisible = LISTS_GLOBALS.test(source);
    const bound = boundNames(steps);
    walk(steps, (node) => node.kind !== "global" || node.names.map((name) => bound.add(name)));
    const isOpaque = someNode(steps, ({ kind }) => kind === "opaqueStatement");
    const mayBindAny = BINDS_UNSEEN.test(source);
    this.#bound = mayBindAny ? undefined : isOpaque ? new Set([...bound, ...this.#taken]) : bound;
  }

  /** Always the same name for the same wish. */
  own(wish: string): string {
    let name = this.#given.get(wish);
    if (name !== undefined) return name;
    // A case that lists its globals passes over those that start with an underscore, or it would vary.
    name = this.areVisible ? `_${wish}` : wish;
    while (this.#taken.has(name)) name += "_";
    this.#taken.add(name);
    this.#given.set(wish, name);
    return name;
  }

  builtIn(name: string): string {
    if (!this.mayRebind(name)) return name;
    const alias = this.own(`builtin_${name}`);
    this.aliases.set(name, alias);
    return alias;
  }

  mayRebind(name: string): boolean {
    return this.#bound?.has(name) ?? true;
  }
}
