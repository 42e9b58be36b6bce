import { topPackageOf } from "../../program/bindings.js";
import type { Block, Statement, StatementOf } from "../../program/syntax.js";
import { importModule } from "../library/modules.js";
import { findAttribute } from "../model/attributes/access.js";
import { types, type Value } from "../model/core.js";
import { Unsupported } from "../model/errors.js";
import { spend } from "../model/limits.js";
import { call } from "../model/protocols/call.js";
import { assign, assignAnnotated, assignAugmented } from "./assignment.js";
import { define } from "./definitions.js";
import type { Environment } from "./environment.js";
import { executeRaise, executeTry, executeWith, raise } from "./exception-flow.js";
import { evaluate, evaluateOrNone, holdsTrue } from "./expressions.js";
import { assignNext, startLoop } from "./loops.js";
import { bindsPattern } from "./patterns.js";

/** How a statement left its block early. Exceptions travel by `throw` instead. */
export type Jump = { readonly kind: "return" | "break" | "continue"; readonly value?: Value } | undefined;

export function executeBlock(block: Block, env: Environment): Jump {
  for (const statement of block) {
    const jump = execute(statement, env);
    if (jump) return jump;
  }
  return undefined;
}

export function execute(node: Statement, env: Environment): Jump {
  return env.journal ? env.journal.once(perform, node, env) : perform(node, env);
}

function perform(node: Statement, env: Environment): Jump {
  spend();
  env.line = node.line;
  switch (node.kind) {
    case "return":
      return { kind: "return", value: evaluateOrNone(node.value, env) };
    case "break":
    case "continue":
      return { kind: node.kind };
    case "if":
      return executeBlock(holdsTrue(node.test, env) ? node.body : node.orElse, env);
    case "while":
      return executeWhile(node, env);
    case "for":
      return executeFor(node, env);
    case "try":
      return executeTry(node, env);
    case "with":
      return executeWith(node, env);
    case "match":
      return executeMatch(node, env);
    case "expression":
      evaluate(node.value, env);
      break;
    case "assign":
    case "delete": {
      const value = node.kind === "assign" ? evaluate(node.value, env) : undefined;
      for (const target of node.targets) assign(target, value, env);
      break;
    }
    case "augmentedAssign":
      assignAugmented(node, env);
      break;
    case "annotatedAssign":
      assignAnnotated(node, env);
      break;
    case "function":
    case "class":
      define(node, env);
      break;
    case "raise":
      return executeRaise(node, env);
    case "assert":
      if (!holdsTrue(node.test, env))
        raise(call(types.AssertionError, node.message ? [evaluate(node.message, env)] : []));
      break;
    case "import":
    case "importFrom":
      env.requireStandardBuiltIn("__import__", types.ImportError);
      if (node.kind === "import") importNames(node, env);
      else importFrom(node, env);
      break;
    default:
      // These matter only to the analysis of scopes.
      node.kind satisfies "pass" | "global" | "nonlocal" | "typeAlias" | "opaqueStatement";
  }
  return undefined;
}

function executeWhile(node: StatementOf<"while">, env: Environment): Jump {
  return executeLoop(node, env, () => holdsTrue(node.test, env));
}

function executeFor(node: StatementOf<"for">, env: Environment): Jump {
  const iterator = startLoop(node, env);
  return executeLoop(node, env, () => assignNext(node, iterator, env));
}

function executeLoop(node: StatementOf<"while" | "for">, env: Environment, goesOn: () => boolean): Jump {
  const end = env.repeat(() => {
    if (!goesOn()) return "exhausted";
    const jump = executeBlock(node.body, env);
    return jump?.kind === "continue" ? undefined : jump;
  });
  if (end === "exhausted") return executeBlock(node.orElse, env);
  return end.kind === "return" ? end : undefined;
}

function executeMatch({ subject, cases }: StatementOf<"match">, env: Environment): Jump {
  const value = evaluate(subject, env);
  const chosen = cases.find(
    (each) => env.once(bindsPattern, each, value, env) && (!each.guard || holdsTrue(each.guard, env)),
  );
  return chosen && executeBlock(chosen.body, env);
}

function importNames({ names }: StatementOf<"import">, env: Environment): void {
  for (const { name, alias } of names) {
    const module = importModule(name);
    if (alias) env.write(alias, module);
    else env.write(topPackageOf(name), importModule(topPackageOf(name)));
  }
}

function importFrom({ module, names }: StatementOf<"importFrom">, env: Environment): void {
  for (const { name, alias } of names) {
    if (module === "__future__") {
      env.module.lackedNames.set(alias ?? name, `the __future__ object ${alias ?? name}`);
      if (name === "annotations") env.module.quotesAnnotations = true;
      continue;
    }
    // The real ImportError names the module's file, which the runtime does not know.
    const value = name === "*" ? undefined : findAttribute(importModule(module), name);
    if (value === undefined) throw new Unsupported(`importing ${name} from ${module}`);
    env.write(alias ?? name, value);
  }
}
