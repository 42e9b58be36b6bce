/** The mutants that no Python program can see. Each reason follows "because they". */

import type { InstrumenterOptions } from "@stryker-mutator/instrumenter";
import { RULES } from "../../runtime/model/rules.js";

/** The tests of `explain` check these instead. */
const REPORT = "change only what the observer is told";
/** The tests of variants check these instead. */
const RERUN = "act only in the reruns that look for what varies";
const REFUSAL = "change only the words of an `unsupported` verdict";

export function reasonForFile(path: string): string | undefined {
  if (/^(observer\.ts|rules\b)/.test(path)) return REPORT;
  return /^(reruns\b|choices\.ts)/.test(path) ? RERUN : undefined;
}

/** What is used of Babel's path to a node, for which Stryker has no types. */
interface NodePath {
  readonly node: { readonly type: string; readonly alternate?: unknown; readonly value?: unknown };
  readonly parentPath: NodePath | null;
  /** Its place in its parent's field or list. */
  readonly key: string | number;
  readonly listKey?: string;
  readonly scope: { getBinding(name: string): { readonly referencePaths: NodePath[] } | undefined };
  get(key: "body"): NodePath[];
  get(key: string): NodePath;
}

const isFunction = ({ node }: NodePath) => /Function/.test(node?.type ?? "");

function calleeOf(path: NodePath | null): string {
  return path && /(Call|New)Expression$/.test(path.node.type) ? path.get("callee").toString() : "";
}

/** A call that tells the observer something, or a statement that does nothing else. */
function isReport(path: NodePath): boolean {
  switch (path.node.type) {
    case "IfStatement":
      return isReport(path.get("consequent")) && (!path.node.alternate || isReport(path.get("alternate")));
    case "BlockStatement":
      return path.get("body").length > 0 && path.get("body").every(isReport);
    case "ExpressionStatement":
      return isReport(path.get("expression"));
    default:
      return /^(decided|thread\.observer\?.*)$/.test(calleeOf(path));
  }
}

/** The positions of the arguments that these functions only hand on, and why those go unseen. */
const UNSEEN_ARGUMENTS = new Map<string, readonly [reason: string, positions: number[]]>([
  ["refusal", [REPORT, [0, 1, 2]]],
  ["lacking", [REPORT, [1]]],
  ["wrongResult", [REPORT, [0]]],
  ["requireStr", [REPORT, [0]]],
  ["callHook", [REPORT, [1]]],
  ["thread.choices.consult", [RERUN, [0]]],
  ["thread.choices.choose", [RERUN, [0, 2]]],
  ["thread.choices.chooseIfPrivate", [RERUN, [0, 2]]],
  ["unsupported", [REFUSAL, [0]]],
  ["requireAlive", [REFUSAL, [1]]],
  ["unknownSize", [REFUSAL, [1]]],
  ["Unsupported", [REFUSAL, [0]]],
  ["LimitExceeded", [REFUSAL, [0]]],
  ["UnknownText", [REFUSAL, [0]]],
]);

/** A variable that is read only where nothing is seen. */
function reasonForVariable(path: NodePath): string | undefined {
  const isShared = path.parentPath?.parentPath?.node.type === "ExportNamedDeclaration";
  const reads = isShared ? [] : (path.scope.getBinding(path.get("id").toString())?.referencePaths ?? []);
  const reasons = reads.map(reasonWithin);
  return reasons.every(Boolean) ? reasons[0] : undefined;
}

function reasonWithin(path: NodePath | null): string | undefined {
  return path ? (reasonForNode(path) ?? reasonWithin(path.parentPath)) : undefined;
}

function reasonForNode(path: NodePath): string | undefined {
  const { node, key, listKey, parentPath } = path;
  const namesRule = node.type === "StringLiteral" && Object.hasOwn(RULES, String(node.value));
  if (namesRule || isReport(path)) return REPORT;
  if (node.type === "VariableDeclarator" && !isFunction(path.get("init"))) return reasonForVariable(path);
  const unseen = listKey === "arguments" ? UNSEEN_ARGUMENTS.get(calleeOf(parentPath)) : undefined;
  return unseen?.[1].includes(Number(key)) ? unseen[0] : undefined;
}

export const UNSEEN_CODE: InstrumenterOptions["ignorers"][number] = { shouldIgnore: reasonForNode };
