/** Finds the features of any program by looking at it. Generation uses the same test to keep out what is off. */

import type { Expression, ExpressionOf, Program, StatementOf } from "../program/syntax.js";
import { type Node, walk } from "../program/walk.js";
import { FEATURE_NAMES, FEATURES, type Feature } from "./feature-table.js";

export { FEATURE_NAMES, FEATURES, type Feature };

type Found = Set<Feature>;

export function featuresOf(program: Program): Set<Feature> {
  const found: Found = new Set();
  walk(program, (node) => noteFeatures(node, found));
  return found;
}

const FEATURE_OF_WORD = new Map(
  FEATURE_NAMES.flatMap(
    (feature) => FEATURES[feature].words?.split(" ").map((word) => [word, feature] as const) ?? [],
  ),
);

const VALUE_TYPES = new Set([
  "int",
  "bool",
  "float",
  "str",
  "bytes",
  "tuple",
  "list",
  "dict",
  "set",
  "frozenset",
]);
const DESCRIPTOR_TYPES = new Set(["property", "classmethod", "staticmethod", "super"]);

/** Hooks and scaffolding use these of `object` and `type`, which is no test of built-in descriptors. */
const DEFAULT_HOOKS = /^(__(getattribute|setattr|delattr|new|init|call|name|subclasses)__|mro)$/;

/** CPython 3.11 starts to specialise a function on its eighth run. */
const WARM_UP_RUNS = 8;

/** Adds the features that `node` shows by itself, leaving its children to the caller. */
export function noteFeatures(node: Node, found: Found): void {
  switch (node.kind) {
    case "name":
      noteWord(node.name, found);
      break;
    case "str":
      if (node.value === " at 0x") found.add("builtin-reprs");
      // "next" and the like are ordinary text, but a special name in a string is there as a name.
      else if (node.value.startsWith("__")) noteWord(node.value, found);
      break;
    case "attribute":
      noteRead(node.object, node.name, found);
      break;
    case "call":
      noteCall(node, found);
      break;
    case "assign":
      for (const target of node.targets) {
        noteTarget(target, found);
        noteStored(lastName(target), node.value, found);
      }
      break;
    case "delete":
      for (const target of node.targets) noteTarget(target, found);
      break;
    case "dict":
      for (const { key, value } of node.entries) if (key?.kind === "str") noteStored(key.value, value, found);
      break;
    case "augmentedAssign":
      found.add("in-place");
      noteTarget(node.target, found);
      break;
    case "annotatedAssign":
      found.add("metadata");
      break;
    case "binary":
      if (node.operator !== "%" || node.left.kind !== "str") found.add("arithmetic");
      break;
    case "subscript":
      if (isClass(node.object)) found.add("class-getitem");
      break;
    case "with":
      found.add("context-managers");
      break;
    case "import":
      for (const { name } of node.names) noteWord(name, found);
      break;
    case "importFrom":
      noteWord(node.module, found);
      break;
    case "function":
      for (const decorator of node.decorators) noteWrapped(node.name, decorator, found);
      if (node.name === "mro") found.add("mro-override");
      else if (node.name === "__class__") found.add("instance-checks");
      else noteWord(node.name, found);
      break;
    case "class":
      noteClass(node, found);
      break;
  }
}

function noteTarget(target: Expression, found: Found): void {
  if (target.kind === "attribute") noteWrite(target.object, target.name, found);
}

function noteStored(name: string, value: Expression, found: Found): void {
  if (name === "__bases__") noteBases(itemsOf(value), found);
  else if (value.kind === "call") noteWrapped(name, value.callee, found);
}

/** Special names that hold data, or whose methods are classmethods or staticmethods anyway. */
const USUALLY_WRAPPED = /^__(doc|class|dict|slots|new|prepare|init_subclass|class_getitem|subclasshook)__$/;

function noteWrapped(name: string, wrapper: Expression, found: Found): void {
  if (!name.startsWith("__") || !name.endsWith("__") || USUALLY_WRAPPED.test(name)) return;
  if (DESCRIPTOR_TYPES.has(lastName(wrapper)) || isClass(wrapper)) found.add("hook-descriptors");
}

function noteWord(word: string, found: Found): void {
  const feature = FEATURE_OF_WORD.get(word);
  if (feature) found.add(feature);
  else if (word.startsWith("__") && !word.endsWith("__")) found.add("private-names");
}

function noteRead(object: Expression, name: string, found: Found): void {
  noteWord(name, found);
  if (name === "__dict__") found.add(isClass(object) ? "class-dict" : "instance-dict");

  if (object.kind !== "name") return;
  if (name === "obj" && /^(e|err|error|exc)$/.test(object.name)) found.add("error-context");
  const isRoot = object.name === "object" || object.name === "type";
  if ((isRoot || VALUE_TYPES.has(object.name)) && !DEFAULT_HOOKS.test(name)) found.add("builtin-descriptors");
  else if (name === "mro" && !isRoot) found.add("hierarchy-attributes");
}

function noteWrite(object: Expression, name: string, found: Found): void {
  if (name === "__class__") found.add("class-assignment");
  else if (name === "__bases__") found.add("bases-assignment");
  else if (name === "__dict__") found.add("dict-assignment");
  else if (name === "__name__") found.add("metadata");
  else if (isClass(object)) found.add("class-mutation");
  if (name === "mro") found.add("mro-override");
}

function noteCall({ callee, args }: ExpressionOf<"call">, found: Found): void {
  const [first, second, third] = args;
  if (!first) return;
  switch (lastName(callee)) {
    case "vars":
      found.add(isClass(first) ? "class-dict" : "instance-dict");
      return;
    case "getattr":
      if (second?.kind === "str") noteRead(first, second.value, found);
      return;
    case "setattr":
    case "delattr":
    case "__setattr__":
    case "__delattr__":
      if (second?.kind !== "str") return;
      noteWrite(first, second.value, found);
      if (third) noteStored(second.value, third, found);
      return;
    case "list":
      if (keysListedBy(first)) found.add("class-dict-keys");
      return;
    case "sorted":
    case "len":
      if (keysListedBy(first) === "class") found.add("class-dict-keys");
      return;
    case "range":
      if (first.kind === "int" && Number(first.digits) >= WARM_UP_RUNS) found.add("warm-up");
      return;
    case "issubclass":
      // `issubclass(kind, type)` is how cases tell a class from an instance without running a hook.
      if (!second || lastName(second) !== "type") found.add("instance-checks");
      return;
  }
  if (
    second &&
    args.length === 3 &&
    (lastName(callee) === "type" || (isClass(callee) && second.kind === "tuple"))
  ) {
    found.add("dynamic-classes");
    noteBases(itemsOf(second), found);
  }
}

function noteClass({ bases, keywords, body }: StatementOf<"class">, found: Found): void {
  const constructs = body.some(
    (member) => member.kind === "function" && /^__(new|init|call)__$/.test(member.name),
  );
  if (constructs && bases.some((base) => lastName(base) === "type")) found.add("metaclass-constructors");
  for (const { name } of keywords) found.add(name === "metaclass" ? "metaclasses" : "class-keywords");
  noteBases(bases, found);
}

function noteBases(bases: readonly Expression[], found: Found): void {
  if (bases.length > 1) found.add("multiple-inheritance");
  for (const name of bases.map(lastName)) {
    if (name === "type" || name === "ABCMeta") found.add("metaclasses");
    else if (VALUE_TYPES.has(name)) found.add("builtin-subclasses");
    else if (DESCRIPTOR_TYPES.has(name)) found.add("descriptor-subclasses");
    else if (/(Error|Exception|StopIteration)$/.test(name)) found.add("exception-subclasses");
  }
}

/** Whose dictionary is listed by iterating over `source`, if anyone's. */
function keysListedBy(source: Expression): "class" | "instance" | undefined {
  const whose = (owner: Expression) => (isClass(owner) ? "class" : "instance");
  if (source.kind === "name") return source.name === "namespace" ? "class" : undefined;
  if (source.kind === "attribute") return source.name === "__dict__" ? whose(source.object) : undefined;
  if (source.kind !== "call") return undefined;
  const { callee, args } = source;
  if (callee.kind === "attribute") return keysListedBy(callee.object);
  if (lastName(callee) === "dir") return "class";
  return lastName(callee) === "vars" && args[0] ? whose(args[0]) : undefined;
}

/** Goes by convention: classes have capitals, or are called `cls`. */
function isClass(value: Expression): boolean {
  if (value.kind === "attribute") return value.name === "__class__";
  if (value.kind === "call") return lastName(value.callee) === "type";
  if (value.kind !== "name") return false;
  const { name } = value;
  return (
    (name >= "A" && name < "[") ||
    name === "cls" ||
    name === "object" ||
    name === "type" ||
    VALUE_TYPES.has(name)
  );
}

function lastName(value: Expression): string {
  return value.kind === "name" || value.kind === "attribute" ? value.name : "";
}

function itemsOf(value: Expression): readonly Expression[] {
  return value.kind === "tuple" ? value.items : [];
}
