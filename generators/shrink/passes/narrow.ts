import { boundNames } from "../../../program/bindings.js";
import { call, statement } from "../../../program/build.js";
import type { Expression, Program, Statement } from "../../../program/syntax.js";
import { isLiteral, type Node, rewrite, someNode } from "../../../program/walk.js";
import { replaced, unshared, without } from "../tree/edit.js";
import { atTopLevel, bodyFor, inlinedCall, returningTo } from "../tree/expand.js";
import {
  asAssignment,
  classesOf,
  definedName,
  hasDecorator,
  isCallOf,
  mentionedWords,
  operandsOf,
  reads,
  sharedObjectTest,
  unusedName,
} from "../tree/inspect.js";
import { ancestorsOf, callSitesOf, nodesOf, sitesOf } from "../tree/sites.js";
import { asAugmentedAssignment, spellingsOf } from "../tree/spellings.js";
import { elementsOf } from "../tree/unroll.js";
import { inlineHelpers, inlineInitialisers, inlineVariables } from "./inline.js";
import { keepingNeeded } from "./remove.js";
import { contentsOf } from "./unwrap.js";

const HELPERS_DEEP = 3;
/** The outermost calls of a step are followed into their helpers. To follow all would give thousands of candidates. */
const HELPERS_WIDE = 2;

/**
 * Replaces the last step by something that it runs, to get from `check("label", lambda: a.x)` to `a.x`.
 * A candidate does nothing that the program did not do already, but it may show the difference in another
 * way: as an exception, say, where the program printed that exception's name.
 */
export function* narrowLastStep(program: Program): Iterable<Program> {
  const last = program.steps.at(-1);
  if (!last) return;
  const isHelper = (step: Statement) =>
    step.kind === "import" || (step.kind === "function" && step.decorators.length === 0);
  for (const candidate of narrowings(program, last, HELPERS_DEEP)) {
    yield keepingNeeded(candidate, (step) => !isHelper(step));
  }
}

function* narrowings(program: Program, last: Statement, depth: number): Iterable<Program> {
  const isShared = sharedObjectTest(program);
  if (last.kind === "expression") {
    for (const part of partsOf(last.value, program)) {
      if (!isLiteral(part) && !isShared(part)) yield replaced(program, last, statement(part));
    }
    const inPlace = asAugmentedAssignment(last.value, unusedName("total", program));
    for (const block of inPlace.length > 0 ? [inPlace.slice(0, -1), inPlace] : [])
      yield replaced(program, last, block);
  }
  for (const block of contentsOf(last, program)) if (block.length > 0) yield replaced(program, last, block);
  for (const { node } of sitesOf([last])) {
    const hidesRead = isCallOf(node, "getattr", "hasattr");
    for (const spelling of hidesRead ? spellingsOf(node) : []) yield replaced(program, node, spelling);
  }
  let followed = 0;
  for (const site of callSitesOf({ steps: [last] })) {
    const isRun = !ancestorsOf(site).some(({ kind }) => kind === "function");
    const inlined = isRun && inlinedCall(program, site);
    if (!inlined) continue;
    yield inlined;
    if (depth === 1 || ++followed > HELPERS_WIDE) continue;
    // Inlining alone may make the program heavier, or leave the difference inside the helper's `try`.
    const opened = unshared(inlined);
    const step = opened.steps.at(-1);
    if (step) yield* narrowings(opened, step, depth - 1);
  }
  if (depth < HELPERS_DEEP) return;
  const isRead = (name: string) => reads(last, name);
  yield* inlineVariables(program, isRead);
  yield* inlineInitialisers(program, [last]);
  const mentioned = mentionedWords(last);
  yield* inlineHelpers(program, (name) => mentioned.has(name));
  yield* callsMadeDirectly(program, last);
  yield* gettersInlined(program, last);
  yield* flagsTraced(program, last);
  yield* testsRunDirectly(program, last);
  yield* logsPrinted(program, last);
}

/** What an expression evaluates, in the order that it does. A lambda without parameters is taken to be called. */
function* partsOf(whole: Expression, program: Program): Iterable<Expression> {
  for (const operand of evaluatedBy(whole, program)) {
    yield* partsOf(operand, program);
    const isDisplayed = isCallOf(whole, "print", "repr", "str") || whole.kind === "fstring";
    if (operand.kind !== "lambda" && (isDisplayed || !isIdle(operand))) yield operand;
  }
}

/** Evaluating this runs nothing, but as a step it would be shown, and its `repr` may meet another bug. */
function isIdle(node: Expression): boolean {
  if (node.kind === "tuple" || node.kind === "list")
    return node.items.every((part) => isIdle(part) || isLiteral(part));
  return node.kind === "name";
}

function evaluatedBy(node: Expression, program: Program): readonly Expression[] {
  if (node.kind === "lambda") return node.parameters.length === 0 ? [node.body] : [];
  if (node.kind !== "comprehension") return [...new Set(operandsOf(node))];
  return [...node.clauses.slice(0, 1).map(({ iterable }) => iterable), ...elementsOf(node, program)];
}

/** Where a helper calls its first argument with the rest, as in `outcome(g.send, 1)`, the last step does so itself. */
function* callsMadeDirectly(program: Program, last: Statement): Iterable<Program> {
  for (const { name, parameters, body } of nodesOf(program, "function")) {
    const [action, rest] = parameters;
    if (
      !action ||
      rest?.passing !== "varPositional" ||
      !someNode(body, (node) => isCallOf(node, action.name))
    )
      continue;
    const expression = (node: Expression) =>
      node.kind === "call" && isCallOf(node, name) && node.args[0]
        ? { ...node, callee: node.args[0], args: node.args.slice(1) }
        : node;
    yield replaced(program, last, rewrite([last], { expression }));
  }
}

/** Reading a property runs its getter. */
function* gettersInlined(program: Program, last: Statement): Iterable<Program> {
  const getters = nodesOf(program, "function").filter((method) => hasDecorator(method, "property"));
  for (const read of nodesOf(last, "attribute")) {
    if (!getters.some(({ name }) => name === read.name)) continue;
    yield* inlineHelpers(replaced(program, read, call(read)), (name) => name === read.name);
  }
}

/** Where the last step shows a flag that an earlier `try` or `if` set, ends at what that statement runs. */
function* flagsTraced(program: Program, last: Statement): Iterable<Program> {
  for (const [index, step] of program.steps.slice(0, -1).entries()) {
    const setsFlag =
      (step.kind === "try" || step.kind === "if") && [...boundNames(step)].some((name) => reads(last, name));
    if (!setsFlag) continue;
    for (const block of contentsOf(step, program))
      yield { steps: [...program.steps.slice(0, index), ...block] };
  }
}

/** Where the last step is a test runner, puts one of the tests in its place. */
function* testsRunDirectly(program: Program, last: Statement): Iterable<Program> {
  const called = new Set<Node>(nodesOf(program, "call").map(({ callee }) => callee));
  const handedOver = new Set(nodesOf(program, "name").flatMap((use) => (called.has(use) ? [] : use.name)));
  const mentioned = mentionedWords(last);
  const functions = nodesOf(program, "function");
  if (last.kind !== "for" && last.kind !== "function" && !functions.some(({ name }) => mentioned.has(name)))
    return;
  for (const test of functions) {
    const suite = classesOf(program).find(({ body }) => body.includes(test));
    const isTest = suite
      ? test.name.startsWith("test")
      : test.decorators.length > 0 || handedOver.has(test.name);
    const body = isTest && bodyFor(test, { args: suite ? [call(suite.name)] : [], keywords: [] }, program);
    if (body)
      yield {
        steps: [
          ...without(program.steps.slice(0, -1), [test]),
          ...atTopLevel(returningTo(body, (value) => statement(call("print", value)))),
        ],
      };
  }
}

/** Where the last step shows a list that the program appended to, prints each entry instead. */
function* logsPrinted(program: Program, last: Statement): Iterable<Program> {
  for (const step of program.steps) {
    const name = definedName(step);
    const value = asAssignment(step)?.value;
    if (name === undefined || value?.kind !== "list" || value.items.length > 0) continue;
    if (!someNode(last, (node) => node.kind === "name" && node.name === name)) continue;
    const expression = (node: Expression) =>
      node.kind === "call" && isCallOf(node, `${name}.append`) ? call("print", ...node.args) : node;
    yield rewrite({ steps: without(program.steps, [step, last]) }, { expression });
  }
}
