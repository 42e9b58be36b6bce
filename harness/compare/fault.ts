import { attributesDefinedBy } from "../../program/bindings.js";
import type { Observation } from "../../program/observation.js";
import type { Program, Statement } from "../../program/syntax.js";
import { walk } from "../../program/walk.js";
import type { Failure } from "./comparison.js";
import { mannerOf } from "./marks.js";
import { boundNames } from "./names.js";
import { printedBy } from "./operation.js";
import { subjectOf } from "./subject.js";

const SPECIAL_NAME = /^__\w+__$/;
const SPECIAL_NAMES = /__[a-z_]+__/g;
/** Values that mean the same in any program. */
const TELLING_VALUE = /^(True|False|None|NotImplemented)$/;
/** A case may show its difference with or without these. */
const DISPLAY_FUNCTIONS = new Set(["print", "repr"]);

/**
 * Identifies a fault by behaviour: the verdict, how the sides differ, the rules of the object model that decide
 * the step, and what of Python the step asks for. Where no rule is known, the libraries and hooks of the whole case
 * stand in for them. No name or number that the case's author chose is in it. Only for a shrunk case is it free of
 * what the fault does not need.
 */
export function faultKey(program: Program, failure: Failure): string {
  const { difference, rules } = failure;
  const step = program.steps[difference.step];
  const isSyntaxDecisive = !rules?.length || difference.parting === "syntax";
  const parts = [
    difference.blame === "oracle" ? "the oracle's fault" : "",
    difference.signature,
    describeOutcomes(failure, step),
    difference.parting === "syntax" ? "" : (rules?.join(", ") ?? inPlaceOfRules(program, difference.step)),
    step ? vocabularyOf(program, step, isSyntaxDecisive).join(" ") : "",
  ];
  return parts.filter(Boolean).join("; ");
}

function inPlaceOfRules(program: Program, step: number): string {
  const { libraries, details } = subjectOf(program, program.steps.slice(0, step + 1));
  return ["rules unknown", ...(libraries.length > 0 ? [...libraries, ...details] : [])].join(" ");
}

function describeOutcomes({ difference }: Failure, step: Statement | undefined): string {
  const { parting, expected, actual, halt } = difference;
  if (halt) return halt.kind === "crash" ? mannerOf(halt) : "";
  const isPrint = step?.kind === "expression" && printedBy(step.value) !== undefined;
  const describe = ({ output = "", value = "", error }: Partial<Observation> = {}): string => {
    if (parting === "exit") return `status ${error?.exitStatus}`;
    const shown = isPrint ? (output.trimEnd().split("\n").at(-1) ?? "") : value;
    const hooks = new Set(output.match(SPECIAL_NAMES));
    return [...hooks, parting === "value" && TELLING_VALUE.test(shown) ? shown : "_"].join(" ");
  };
  const [ours, theirs] = [describe(expected), describe(actual)];
  return ours === "_" && theirs === "_" ? "" : `${ours} against ${theirs}`;
}

/** The special names, built-ins and operators in a step, and if wanted its kinds of syntax. */
function vocabularyOf(program: Program, step: Statement, withSyntax: boolean): string[] {
  const own = boundNames(program);
  const ownAttributes = attributesDefinedBy(program);
  const words = new Set<string>();
  const subject = step.kind === "expression" ? (printedBy(step.value) ?? step.value) : step;
  walk(subject, (node) => {
    const word = node.kind === "str" ? node.value : "name" in node ? node.name : "";
    const isBuiltIn = node.kind === "name" && !own.has(word) && !DISPLAY_FUNCTIONS.has(word);
    const isBuiltInsMember = node.kind === "attribute" && withSyntax && !ownAttributes.has(word);
    if (isBuiltIn || isBuiltInsMember || SPECIAL_NAME.test(word)) words.add(word);
    if ("operator" in node) words.add(node.operator);
    if (node.kind === "compare") for (const { operator } of node.comparisons) words.add(operator);
    if (node.kind === "import") for (const { name } of node.names) words.add(name);
    if (node.kind === "importFrom") words.add(node.module);
    if (withSyntax) words.add(`<${"construct" in node ? node.construct : node.kind}>`);
  });
  return [...words].sort();
}
