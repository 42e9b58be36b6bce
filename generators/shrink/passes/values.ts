import { placesIn, targetsOf } from "../../../program/bindings.js";
import { call, compare, term } from "../../../program/build.js";
import type { Expression, Program, StatementOf } from "../../../program/syntax.js";
import { isLiteral, rewrite } from "../../../program/walk.js";
import { FAMILIES } from "../families.js";
import { edited, replaced, without } from "../tree/edit.js";
import {
  definedName,
  dottedName,
  freshNumber,
  isCallOf,
  operandsOf,
  sharedObjectTest,
  splitPrivate,
} from "../tree/inspect.js";
import { expressionSitesOf, nodesOf, type Site } from "../tree/sites.js";
import { usualParameterEdits } from "./parameters.js";

/** Whether a number could stand here and mean something. */
function isValue({ node, parent }: Site): boolean {
  const outer = parent?.node;
  if (
    !outer ||
    targetsOf(outer)
      .flatMap(placesIn)
      .some((place) => place === node)
  )
    return false;
  if (outer.kind === "subscript") return outer.index === node && node.kind !== "str";
  if (outer.kind === "call") return outer.callee !== node;
  if (outer.kind === "class")
    return outer.keywords.some(({ name, value }) => value === node && name !== "metaclass");
  return !["attribute", "expression", "raise", "try", "for", "while", "with", "function"].includes(
    outer.kind,
  );
}

export function* replaceValuesWithNumbers(program: Program): Iterable<Program> {
  const number = freshNumber(program);
  const strings = nodesOf(program, "str");
  for (const text of new Set(strings.map(({ value }) => value))) {
    const equal = strings.filter(({ value }) => value === text);
    const areResults = nodesOf(program, "return").some(({ value }) => equal.some((each) => each === value));
    if (equal.length > 1 && areResults)
      yield edited(
        program,
        equal.map((each) => [each, number]),
      );
  }
  for (const site of expressionSitesOf(program)) {
    if (!isValue(site)) continue;
    const { node } = site;
    yield replaced(program, node, number);
    if (node.kind === "int") for (const count of [20, 100, 1000]) yield replaced(program, node, term(count));
    else if (node.kind !== "str") yield replaced(program, node, term(null));
    if (node.kind === "fstring" || node.kind === "binary")
      yield replaced(program, node, { kind: "str", value: "text" });
  }
}

/** Replaces an expression by one of its operands, which unwraps calls too. */
export function* replaceValuesWithOperands(program: Program): Iterable<Program> {
  const isShared = sharedObjectTest(program);
  for (const { node, parent } of expressionSitesOf(program)) {
    for (const operand of [...operandsOf(node), ...roundTripped(node)]) {
      const isIdle = parent?.node.kind === "expression" && (isLiteral(operand) || operand.kind === "name");
      const isSafe = parent?.node.kind === "raise" || !isShared(operand);
      if (!isIdle && isSafe) yield replaced(program, node, operand);
    }
  }
}

/** `x`, given `pickle.loads(pickle.dumps(x))`. Neither call can go without the other. */
function roundTripped(node: Expression): readonly Expression[] {
  const inner = node.kind === "call" && dottedName(node.callee) === "pickle.loads" ? node.args[0] : undefined;
  return inner?.kind === "call" ? inner.args.slice(0, 1) : [];
}

/** Replaces every call of a helper such as `show(value)` by one of its arguments, and drops the helper. */
export function* bypassHelpers(program: Program): Iterable<Program> {
  for (const helper of helpersOf(program)) {
    for (const position of helper.parameters.keys())
      yield withoutHelper(program, helper, (args) => args[position]);
  }
}

/** Where a helper tells objects apart that `repr` does not, `is` or `type` may do so too. */
export function* replaceHelpersWithTests(program: Program): Iterable<Program> {
  const variables = program.steps.flatMap((step) => (step.kind === "assign" && definedName(step)) || []);
  for (const helper of helpersOf(program).filter(({ parameters }) => parameters.length === 1)) {
    yield withoutHelper(program, helper, ([value]) => value && call("type", value));
    for (const name of variables)
      yield withoutHelper(program, helper, ([value]) => value && compare(value, "is", name));
  }
}

function helpersOf(program: Program): StatementOf<"function">[] {
  const called = new Set(nodesOf(program, "call").map(({ callee }) => dottedName(callee)));
  return program.steps.filter((step) => step.kind === "function").filter(({ name }) => called.has(name));
}

function withoutHelper(
  program: Program,
  helper: StatementOf<"function">,
  standIn: (args: readonly Expression[]) => Expression | undefined,
): Program {
  return rewrite(without(program, [helper]), {
    expression: (node) => (node.kind === "call" && isCallOf(node, helper.name) && standIn(node.args)) || node,
  });
}

/** Changes every `-` and `__rsub__` to `+` and `__radd__`, every `dict` to `int`, `__x` to `x`, and so on. */
export function* replaceWordsWithPlainer(program: Program): Iterable<Program> {
  const used = new Set<string>();
  mapWords(program, (word) => {
    used.add(word);
    return word;
  });
  for (const word of used) {
    const { prefix, stem } = splitPrivate(word);
    if (prefix) yield mapWords(program, (each) => (splitPrivate(each).stem === stem ? stem : each));
  }
  for (const family of FAMILIES) {
    for (const [rank, words] of family.entries()) {
      if (!words.some((word) => used.has(word))) continue;
      for (const plainer of family.slice(0, rank)) {
        const changed = mapWords(program, (word) => plainer[words.indexOf(word)] ?? word);
        yield changed;
        yield edited(
          changed,
          usualParameterEdits(changed).filter(([part]) => "parameters" in part),
        );
      }
    }
  }
}

function mapWords(program: Program, change: (word: string) => string): Program {
  const operator = <Operator extends string>(old: Operator) => change(old) as Operator;
  return rewrite(program, {
    statement(node) {
      if (node.kind === "function") return { ...node, name: change(node.name) };
      return node.kind === "augmentedAssign" ? { ...node, operator: operator(node.operator) } : node;
    },
    expression(node) {
      switch (node.kind) {
        case "name":
        case "attribute":
          return { ...node, name: change(node.name) };
        case "str":
          return { ...node, value: change(node.value) };
        case "binary":
          return { ...node, operator: operator(node.operator) };
        case "compare":
          return {
            ...node,
            comparisons: node.comparisons.map((each) => ({ ...each, operator: operator(each.operator) })),
          };
        default:
          return node;
      }
    },
  });
}
