/** Finds the features of any program by looking at it. Generation uses the same test to keep out what is off. */

import type { Expression, ExpressionOf, Program, Statement, StatementOf } from "../program/syntax.js";
import { isLiteral, type Node, someNode, walk } from "../program/walk.js";
import { FEATURE_NAMES, FEATURES, type Feature } from "./feature-table.js";

export { FEATURE_NAMES, FEATURES, type Feature };

type Found = Set<Feature>;

export function featuresOf(program: Program): Set<Feature> {
  const found: Found = new Set();
  walk(program, (node) => noteFeatures(node, found));
  return found;
}

function indexBy(...fields: ("words" | "variables")[]): Map<string, Feature[]> {
  const index = new Map<string, Feature[]>();
  for (const feature of FEATURE_NAMES) {
    for (const name of fields.flatMap((field) => FEATURES[feature][field]?.split(" ") ?? []))
      index.set(name, [...(index.get(name) ?? []), feature]);
  }
  return index;
}

const FEATURES_OF_WORD = indexBy("words");
const FEATURES_OF_VARIABLE = indexBy("words", "variables");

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

/** The special names that hold data. The others are methods. */
const SPECIAL_FIELD =
  /^__(name|qualname|module|doc|dict|slots|class|bases?|mro|self|func|wrapped|objclass|thisclass|self_class|isabstractmethod|code|closure|globals|(kw)?defaults|annotat(e|ions))__$/;

const DICT_CHANGES = new Set(["clear", "update", "pop", "popitem", "setdefault"]);

/** 2 ** 63 has this many. */
const DIGITS_OF_A_BIG_INTEGER = 19;

/** CPython 3.11 starts to specialise a function on its eighth run. */
const WARM_UP_RUNS = 8;

/** Adds the features that `node` shows by itself, leaving its children to the caller. */
export function noteFeatures(node: Node, found: Found): void {
  switch (node.kind) {
    case "name":
      noteWord(node.name, found, FEATURES_OF_VARIABLE);
      break;
    case "int":
      if (node.digits.length >= DIGITS_OF_A_BIG_INTEGER) found.add("big-integers");
      break;
    case "fstring":
      found.add("f-strings");
      break;
    case "tuple":
    case "list":
      for (const part of node.items) if (part.kind === "starred") found.add("star-displays");
      break;
    case "unary":
      if (node.operator === "+") found.add("unary-plus");
      break;
    case "str":
      if (node.value === " at 0x") found.add("builtin-reprs");
      else if (node.value === "__dict__") found.add("instance-dict");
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
      for (const { key, value } of node.entries) {
        if (!key) found.add("dict-displays");
        else if (key.kind === "str") noteStored(key.value, value, found);
      }
      break;
    case "augmentedAssign":
      found.add("in-place");
      if (node.operator === "**" || node.operator === "@") found.add("in-place-power");
      noteTarget(node.target, found);
      break;
    case "annotatedAssign":
      found.add("metadata").add("annotations");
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
      for (const { name } of node.names) noteWord(name, found, FEATURES_OF_VARIABLE);
      break;
    case "importFrom":
      noteWord(node.module, found, FEATURES_OF_VARIABLE);
      break;
    case "function":
      for (const decorator of node.decorators) noteWrapped(node.name, decorator, found);
      for (const { passing } of node.parameters)
        if (passing === "keywordOnly") found.add("keyword-only-parameters");
      if (node.parameters[0]?.name === "cls" && someNode(node.body, isBareSuper))
        found.add("class-method-super");
      if (node.name === "mro") found.add("mro-override");
      else noteWord(node.name, found);
      break;
    case "class":
      noteClass(node, found);
      break;
  }
}

function noteTarget(target: Expression, found: Found): void {
  if (target.kind === "attribute") noteWrite(target.object, target.name, found);
  else if (target.kind === "subscript" && isInstanceDict(target.object)) found.add("dict-writes");
}

function noteStored(name: string, value: Expression, found: Found): void {
  if (name === "__bases__") noteBases(itemsOf(value), found);
  else if (name === "mro") found.add("mro-override");
  else if (value.kind === "call") noteWrapped(name, value.callee, found);
}

/** Special methods that are classmethods or staticmethods anyway. */
const USUALLY_WRAPPED = /^__(new|prepare|init_subclass|class_getitem|subclasshook)__$/;

function noteWrapped(name: string, wrapper: Expression, found: Found): void {
  if (!isSpecial(name) || SPECIAL_FIELD.test(name)) return;
  const type = lastName(wrapper);
  if (type === "property") found.add("hook-descriptors").add("property-hooks");
  else if (!USUALLY_WRAPPED.test(name) && (DESCRIPTOR_TYPES.has(type) || isClass(wrapper)))
    found.add("hook-descriptors");
}

function noteWord(word: string, found: Found, index = FEATURES_OF_WORD): void {
  const features = index.get(word);
  if (features) for (const feature of features) found.add(feature);
  else if (word.startsWith("__") && !word.endsWith("__") && !word.includes(".")) found.add("private-names");
}

function noteRead(object: Expression, name: string, found: Found): void {
  noteWord(name, found);
  if (name === "__dict__") found.add(isClass(object) ? "class-dict" : "instance-dict");
  else if (name === "__qualname__" && isClass(object)) found.add("class-qualnames");
  else if (name === "__weakref__") found.add("weakref-attribute");
  else if (DICT_CHANGES.has(name) && isInstanceDict(object)) found.add("dict-writes");
  if (isSpecial(name) || name === "mro") noteBuiltinMethod(object, name, found);

  if (object.kind !== "name") return;
  if (name === "obj" && /^(e|err|error|exc)$/.test(object.name)) found.add("error-context");
  const isRoot = object.name === "object" || object.name === "type";
  if ((isRoot || VALUE_TYPES.has(object.name)) && !DEFAULT_HOOKS.test(name)) found.add("builtin-descriptors");
  else if (name === "mro" && !isRoot) found.add("hierarchy-attributes");
}

function noteBuiltinMethod(object: Expression, name: string, found: Found): void {
  const owner = object.kind === "name" ? object.name : "";
  if (owner === "type" && (name === "__dict__" || !SPECIAL_FIELD.test(name))) found.add("type-methods");
  else if (!isBuiltin(object) || name === "mro" || SPECIAL_FIELD.test(name)) return;
  else if (name === "__new__") {
    if (owner !== "object") found.add("builtin-new");
  } else
    found.add(owner === "object" && DEFAULT_HOOKS.test(name) ? "object-methods" : "builtin-special-methods");
}

function noteWrite(object: Expression, name: string, found: Found): void {
  if (isFunction(object)) found.add("function-attributes").add("function-writes");
  if (name === "__class__") found.add("class-assignment");
  else if (name === "__bases__") found.add("bases-assignment");
  else if (name === "__dict__") found.add("dict-assignment");
  else if (name === "__name__") found.add("metadata").add("renaming");
  else if (isClass(object)) found.add("class-mutation");
  if (name === "mro") found.add("mro-override");
}

function noteCall({ callee, args, keywords }: ExpressionOf<"call">, found: Found): void {
  const [first, second, third] = args;
  if (!first) return;
  switch (lastName(callee)) {
    case "vars":
      found.add(isClass(first) ? "class-dict" : "instance-dict");
      return;
    case "super":
      if (!second) found.add("unbound-super");
      return;
    case "new_class":
      if (second) noteBases(itemsOf(second), found);
      return;
    case "hasattr":
      if (second?.kind === "str" && second.value === "__weakref__") found.add("weakref-attribute");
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
    if (keywords.length > 0) found.add("class-keywords");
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
  for (const member of body) {
    if (member.kind === "class") found.add("nested-classes");
    const name = nameDefinedBy(member);
    if (name === "__class__") found.add("instance-checks").add("claimed-class");
    else if (name === "__bases__") found.add("instance-checks").add("claimed-bases");
  }
}

function nameDefinedBy(member: Statement): string | undefined {
  if (member.kind === "function") return member.name;
  return member.kind === "assign" && member.targets[0] ? lastName(member.targets[0]) : undefined;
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

/** Goes by convention too. */
function isFunction(value: Expression): boolean {
  return value.kind === "name" && (value.name === "f" || value.name === "g");
}

/** A built-in type, or what is plainly an instance of one. A `super` object stands for a class of the program. */
function isBuiltin(value: Expression): boolean {
  if (value.kind === "call") return lastName(value.callee) !== "super" && isBuiltinType(value.callee);
  return isBuiltinType(value) || isFunction(value) || isLiteral(value) || value.kind === "list";
}

function isBuiltinType(value: Expression): boolean {
  const name = value.kind === "name" ? value.name : "";
  return name === "object" || VALUE_TYPES.has(name) || DESCRIPTOR_TYPES.has(name);
}

function isBareSuper(node: Node): boolean {
  return node.kind === "call" && node.args.length === 0 && lastName(node.callee) === "super";
}

function isInstanceDict(value: Expression): boolean {
  if (value.kind === "attribute") return value.name === "__dict__" && !isClass(value.object);
  const owner = value.kind === "call" && lastName(value.callee) === "vars" ? value.args[0] : undefined;
  return owner !== undefined && !isClass(owner);
}

const isSpecial = (name: string): boolean => name.startsWith("__") && name.endsWith("__");

function lastName(value: Expression): string {
  return value.kind === "name" || value.kind === "attribute" ? value.name : "";
}

function itemsOf(value: Expression): readonly Expression[] {
  return value.kind === "tuple" ? value.items : [];
}
