/** How cases look at values: without an address, a hook or anything that a small Python lacks. */

import {
  assign,
  binary,
  call,
  compare,
  def,
  each,
  item,
  or,
  pass,
  returns,
  send,
  str,
  type Term,
  term,
  when,
} from "../program/build.js";
import { printStatement } from "../program/print.js";
import { remembered } from "../program/remembered.js";
import type { Expression, Statement } from "../program/syntax.js";
import type { CaseBuilder } from "./case-builder.js";

/** The global names of instances. `show` tells these apart by identity. */
export const INSTANCE_NAMES = ["a", "b", "c"] as const;
export const DESCRIPTOR_NAME = "d";

/** Inside `show`, these hide any instance of the same name. */
export const SHOW_LOCALS = ["value", "kind"];

const kindIs = (...types: string[]) => types.map((type) => compare("kind", "is", type));

export interface ShowOptions {
  /** The objects to name, in the order that the case binds them. */
  readonly names: readonly string[];
  readonly hasMetaclasses: boolean;
  /** Implementations name the types of functions and methods as they please. */
  readonly namesCallableTypes: boolean;
}

const definitions = new Map<string, Statement>();

/** The few forms of `show` are built once and shared. */
export function defineShow(options: ShowOptions): Statement {
  const key = `${options.names} ${options.hasMetaclasses} ${options.namesCallableTypes}`;
  const definition = definitions.get(key) ?? buildShow(options);
  definitions.set(key, definition);
  return definition;
}

function buildShow({ names, hasMetaclasses, namesCallableTypes }: ShowOptions): Statement {
  const isClass = hasMetaclasses ? call("issubclass", "kind", "type") : compare("kind", "is", "type");
  // Hooks run before these names are bound. `globals()` would tell, but some Pythons copy it at each call.
  const identify: Statement = {
    kind: "try",
    body: names.map((name) => when(compare("value", "is", name), returns(str(name)))),
    handlers: [{ type: term("NameError"), body: [pass] }],
    orElse: [],
    finalBody: [],
  };
  return def(
    "show",
    "value",
    assign("kind", call("type", "value")),
    when(or(...kindIs("str", "int", "bool"), compare("value", "is", null)), returns("value")),
    when(or(...kindIs("tuple", "list")), returns(each(call("show", "part"), "part", "value"))),
    when(isClass, returns("value.__name__")),
    identify,
    ...(namesCallableTypes ? [] : [when(call("callable", "value"), returns(str("<callable>")))]),
    returns(binary(str("<%s>"), "%", ["kind.__name__"])),
  );
}

/** Whether a step is one of the forms of `show`, which all start alike. */
export function isShow(step: Statement): boolean {
  if (step.kind !== "function" || step.name !== "show") return false;
  const opening = (definition: Statement) => printStatement(definition).split("\n", OPENING_LINES).join();
  return (
    opening(step) === opening(defineShow({ names: [], hasMetaclasses: false, namesCallableTypes: true }))
  );
}

const OPENING_LINES = 4;

const showName = remembered((name) => call("show", name));

/** Every hook shows its parameters, so those calls are built once and shared. */
export const show = (value: Term): Expression =>
  typeof value === "string" ? showName(value) : call("show", value);

/** Text that may hold a default repr, up to its first address. Without `builtin-reprs`, only the class's name stays. */
export function upToAddress(builder: CaseBuilder, text: Term): Expression {
  if (builder.has("builtin-reprs")) return item(send(text, "split", str(" at ")), 0);
  return send(item(send(text, "split", str(" object")), 0), "replace", str("__main__."), str(""));
}

/** A repr whose wording is CPython's own. The longer separator is what marks the feature `builtin-reprs`. */
export const builtinRepr = (value: Term): Expression =>
  item(send(call("repr", value), "split", str(" at 0x")), 0);
