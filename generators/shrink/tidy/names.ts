import { boundNames } from "../../../program/bindings.js";
import type { Keyword, Program } from "../../../program/syntax.js";
import { rewrite, walk } from "../../../program/walk.js";
import { usualParameters } from "../hooks.js";
import { edited, replaced } from "../tree/edit.js";
import {
  asAttributeStore,
  definedName,
  dottedName,
  hasDecorator,
  importedNames,
  isDunder,
  membersOf,
  opaqueWords,
  patternKeywordsOf,
  reads,
  roleOf,
  splitPrivate,
} from "../tree/inspect.js";
import { type Callable, localNames, needsOf, unboundNames } from "../tree/scope.js";
import { type NodeOf, nodesOf } from "../tree/sites.js";
import { renaming, substitute } from "../tree/substitute.js";

const NAMES = {
  plain: "A B C D E F G H",
  metaclass: "Meta",
  descriptor: "Descriptor",
  function: "f g h",
  variable: "a b c d",
  attribute: "x y z w",
  local: "value",
  parameter: "arg",
};

/** Returns a function that gives the next name of a sort that is not yet taken. */
function namer(reserved: Iterable<string>): (sort: keyof typeof NAMES) => string {
  const taken = new Set(reserved);
  return (sort) => {
    for (let round = 1; ; round++) {
      const name = NAMES[sort]
        .split(" ")
        .map((stem) => (round > 1 ? stem + round : stem))
        .find((each) => !taken.has(each));
      if (name === undefined) continue;
      taken.add(name);
      return name;
    }
  };
}

/** Gives each class or function that reuses a name a name of its own, so that its uses can be told apart. */
export function* separateDefinitions(program: Program): Iterable<Program> {
  const steps = [...program.steps];
  const latest = new Map<string, number>();
  for (const [index, step] of program.steps.entries()) {
    if (step.kind !== "class" && step.kind !== "function") continue;
    const start = latest.get(step.name);
    latest.set(step.name, index);
    if (start === undefined) continue;
    const earlier = renaming([[step.name, `${step.name}_${start}`]]);
    const header = steps[index]?.kind === "class" ? steps[index].bases : [];
    steps.splice(start, index - start, ...substitute(steps.slice(start, index), earlier));
    steps[index] = edited(
      steps[index] ?? step,
      header.map((base) => [base, substitute(base, earlier)]),
    );
  }
  yield { steps };
}

export function* renameGlobals(program: Program): Iterable<Program> {
  const fixed = new Set([...importedNames(program), ...unboundNames(program), ...opaqueWords(program)]);
  const next = namer(fixed);
  const names = new Map<string, string>();
  for (const step of program.steps) {
    const sort =
      step.kind === "class" ? roleOf(step, program) : step.kind === "function" ? "function" : "variable";
    for (const name of boundNames(step)) {
      const isIdle = step.kind === "for" && !reads(program.steps, name) && !reads(step.body, name);
      if (isIdle) names.set(name, "_");
      if (!names.has(name) && !fixed.has(name) && !isDunder(name)) names.set(name, next(sort));
    }
  }
  // A private name holds the name of its class.
  const follow = (word: string) =>
    word.replace(/^_([^_]\w*?)(?=__)/, (whole, owner) => (names.has(owner) ? `_${names.get(owner)}` : whole));
  const renamed = { steps: substitute(program.steps, renaming(names)) };
  yield withAttributes(renamed, follow);
  yield withAttributes({ steps: substitute(renameLocalsOf(program).steps, renaming(names)) }, follow);
}

/** What `labelPrints` writes. */
const PRINT_LABEL = /^\w+\.__\w+__$|^in \w+$/;

/** `__proto__` looks special, but only JavaScript gives it a meaning. */
const isOrdinary = (word: string) => !isDunder(word) || word === "__proto__";

/** Some of the words may mean something to Python, as `mro` does. So each in turn is tried unchanged. */
export function* renameAttributes(program: Program): Iterable<Program> {
  const fixed = new Set(opaqueWords(program));
  const imported = importedNames(program);
  const [own, others] = [new Set<string>(), new Set<string>()];
  walk(program, (node) => {
    if (node.kind === "class") {
      for (const name of boundNames(node.body)) own.add(name);
      for (const { name } of node.keywords) if (name && name !== "metaclass") others.add(name);
    }
    if (node.kind === "attribute" && !imported.has(dottedName(node.object) ?? "")) others.add(node.name);
    if (node.kind === "str" && node.value && !PRINT_LABEL.test(node.value)) others.add(node.value);
    for (const { name } of patternKeywordsOf(node)) others.add(name);
  });
  const stems = [...own, ...others].map((word) => splitPrivate(word).stem);
  const words = [...new Set(stems)].filter((word) => isOrdinary(word) && !fixed.has(word));
  for (const kept of [[], ...words.map((word) => [word]), words.filter((word) => !own.has(word))]) {
    const next = namer([...fixed, ...kept]);
    const names = new Map(
      words.filter((word) => !kept.includes(word)).map((word) => [word, next("attribute")]),
    );
    yield withAttributes(program, (word) => {
      const { prefix, stem } = splitPrivate(word);
      return prefix + (names.get(stem) ?? stem);
    });
  }
}

/** Renames attributes in every form that they take: members, strings and keywords too. */
function withAttributes(program: Program, rename: (word: string) => string): Program {
  const keywords = (all: readonly Keyword[]) =>
    all.map((each) => (each.name ? { ...each, name: rename(each.name) } : each));
  const passed = keywordNames(program);
  return rewrite(program, {
    statement(node) {
      if (node.kind === "function")
        return withLocals(
          node,
          [...passed].filter((name) => localNames(node).has(name)).map((name) => [name, rename(name)]),
        );
      if (node.kind === "match") return withPatternKeywords(node, rename);
      if (node.kind !== "class") return node;
      const members = renaming([...boundNames(node.body)].map((name) => [name, rename(name)]));
      return { ...node, keywords: keywords(node.keywords), body: substitute(node.body, members, new Map()) };
    },
    expression(node) {
      if (node.kind === "attribute") return { ...node, name: rename(node.name) };
      if (node.kind === "call") return { ...node, keywords: keywords(node.keywords) };
      return node.kind === "str" ? { ...node, value: rename(node.value) } : node;
    },
  });
}

/** One at a time, since keywords nest and an edit does not look inside what it puts in. */
function withPatternKeywords(node: NodeOf<"match">, rename: (word: string) => string): NodeOf<"match"> {
  return patternKeywordsOf(node).reduce((changed, _, index) => {
    const keyword = patternKeywordsOf(changed)[index];
    return keyword ? replaced(changed, keyword, { ...keyword, name: rename(keyword.name) }) : changed;
  }, node);
}

function keywordNames(program: Program): Set<string> {
  return new Set(
    nodesOf(program, "call", "class").flatMap(({ keywords }) => keywords.flatMap(({ name }) => name ?? [])),
  );
}

export function* renameLocals(program: Program): Iterable<Program> {
  yield renameLocalsOf(program);
}

const CLASS_FIRST = ["__new__", "__init_subclass__", "__class_getitem__", "__prepare__", "__subclasshook__"];

function receiverOf(method: NodeOf<"function">): string {
  if (hasDecorator(method, "staticmethod")) return "";
  return CLASS_FIRST.includes(method.name) || hasDecorator(method, "classmethod") ? "cls" : "self";
}

function usualNames(name: string, { parameters }: Callable): string[] {
  if (name === "__prepare__") return ["mcls", "name", "bases"].slice(-parameters.length);
  const makesClass = /^__(new|init)__$/.test(name) && parameters.length === 4;
  if (makesClass) return [name === "__new__" ? "mcls" : "cls", "name", "bases", "namespace"];
  return (usualParameters(name) ?? []).map((parameter) => parameter.name);
}

function renameLocalsOf(program: Program): Program {
  const fixed = new Set([...keywordNames(program), ...opaqueWords(program)]);
  const imported = importedNames(program);
  const methods = new Set(membersOf(program).map(definedName));
  const renamed = <Of extends Callable>(callable: Of, usual: readonly string[], first: string): Of => {
    const needed = needsOf(callable).map(({ name }) => name);
    const next = namer([...fixed, ...needed]);
    const preferred = (name: string): string => {
      const index = callable.parameters.findIndex((each) => each.name === name);
      const passing = callable.parameters[index]?.passing;
      if (!passing) return next("local");
      if (passing.startsWith("var")) return passing === "varKeyword" ? "kwargs" : "args";
      const wanted = usual[index] ?? (index === 0 ? first : "");
      return wanted && !needed.includes(wanted) ? wanted : next("parameter");
    };
    const locals = [...localNames(callable)].filter((name) => !fixed.has(name) && !imported.has(name));
    const names = locals.map((name) => [name, preferred(name)] as const);
    return new Set(names.map(([, name]) => name)).size === names.length
      ? withLocals(callable, names)
      : callable;
  };
  return rewrite(program, {
    statement(node) {
      const store = asAttributeStore(node);
      if (store?.value.kind === "lambda") {
        return replaced(node, store.value, renamed(store.value, usualNames(store.name, store.value), "self"));
      }
      if (node.kind !== "function") return node;
      return renamed(node, usualNames(node.name, node), methods.has(node.name) ? receiverOf(node) : "");
    },
    expression: (node) => (node.kind === "lambda" ? renamed(node, [], "self") : node),
  });
}

function withLocals<Of extends Callable>(callable: Of, names: readonly (readonly [string, string])[]): Of {
  const renamed = new Map(names);
  const parameters = callable.parameters.map((each) => ({
    ...each,
    name: renamed.get(each.name) ?? each.name,
  }));
  return { ...callable, parameters, body: substitute(callable.body, renaming(names)) };
}
