import { topPackageOf } from "../../program/bindings.js";
import type { Observation } from "../../program/observation.js";
import { rememberedByPart } from "../../program/remembered.js";
import type { Expression, Statement } from "../../program/syntax.js";
import { rewrite } from "../../program/walk.js";
import { hasModule } from "../library/modules.js";
import { session } from "../library/session.js";
import { thread } from "../model/thread.js";
import { analyse, needsTyping } from "./analysis.js";
import { isImaginary } from "./literals.js";
import { Script } from "./script.js";

/** No program can bind this name, so reading it stops the step. */
const UNSUPPORTED_SYNTAX = "<unsupported syntax>";
const STOP: Expression = { kind: "name", name: UNSUPPORTED_SYNTAX };

/**
 * A run that gets as far as it can, for variants. What the runtime lacks stops a step only once it is used,
 * and the run goes on with the next.
 */
export class LenientScript extends Script {
  override step(statement: Statement): Observation {
    const { step: deferred, lacked } = deferLacks(statement);
    for (const name of lacked) this.lack(name);
    try {
      return super.step(deferred);
    } catch {
      Object.assign(thread, { handled: undefined, depth: 0 });
      for (const [name, { isBound }] of analyse(deferred, this.module.quotesAnnotations).names) {
        if (!isBound) continue;
        this.module.globals.delete(name);
        this.lack(name);
      }
      return { line: statement.line ?? 0, output: session.takeOutput(), skipped: true };
    }
  }

  private lack(name: string): void {
    this.module.lackedNames.set(name, name);
  }
}

interface Deferred {
  readonly step: Statement;
  /** The names that it would have bound to what the runtime lacks. */
  readonly lacked: readonly string[];
}

/** Each step runs once for every variant. */
const deferLacks = rememberedByPart((original: Statement): Deferred => {
  const lacked = [UNSUPPORTED_SYNTAX];
  const [step = original] = rewrite([original], {
    expression: (node) => (node.kind === "opaqueExpression" && !isImaginary(node) ? STOP : node),
    statement: (node) =>
      node.kind === "opaqueStatement" || needsTyping(node)
        ? { kind: "expression", value: STOP, line: node.line }
        : withoutLackedImports(node, lacked),
  });
  return { step, lacked };
});

function withoutLackedImports(node: Statement, lacked: string[]): Statement {
  if (node.kind !== "import" && node.kind !== "importFrom") return node;
  const isLacked = ({ name }: { name: string }) =>
    node.kind === "import"
      ? !hasModule(name)
      : !hasModule(node.module) && node.module !== "__future__" && name !== "*";
  for (const { name, alias } of node.names.filter(isLacked)) lacked.push(alias ?? topPackageOf(name));
  return { ...node, names: node.names.filter((name) => !isLacked(name)) };
}
