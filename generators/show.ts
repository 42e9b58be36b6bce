/** How cases look at values: without an address, a hook or anything that a small Python lacks. */

import {
  assign,
  binary,
  call,
  compare,
  def,
  each,
  item,
  loop,
  or,
  returns,
  send,
  str,
  type Term,
  when,
} from "../program/build.js";
import type { Expression, Statement } from "../program/syntax.js";

/** The global names of instances. `show` tells these apart by identity. */
export const INSTANCE_NAMES = ["a", "b", "c"] as const;
export const DESCRIPTOR_NAME = "d";

const kindIs = (...types: string[]) => types.map((type) => compare("kind", "is", type));

function defineShow(...beforeTypeName: Statement[]): Statement {
  return def(
    "show",
    "value",
    assign("kind", call("type", "value")),
    when(or(...kindIs("str", "int", "bool"), compare("value", "is", null)), returns("value")),
    when(or(...kindIs("tuple", "list")), returns(each(call("show", "part"), "part", "value"))),
    when(call("issubclass", "kind", "type"), returns("value.__name__")),
    loop(
      "name",
      str([...INSTANCE_NAMES, DESCRIPTOR_NAME].join("")),
      when(compare(send(call("globals"), "get", "name"), "is", "value"), returns("name")),
    ),
    ...beforeTypeName,
    returns(binary(str("<%s>"), "%", ["kind.__name__"])),
  );
}

export const SHOW = defineShow();

/** Implementations name the types of functions and methods as they please, so this one does not ask. */
export const PORTABLE_SHOW = defineShow(when(call("callable", "value"), returns(str("<callable>"))));

export const show = (value: Term): Expression => call("show", value);

/** Text that may hold a default repr, up to its first address. */
export const upToAddress = (text: Term): Expression => item(send(text, "split", str(" at ")), 0);

/** A repr whose wording is CPython's own. The longer separator is what marks the feature `builtin-reprs`. */
export const builtinRepr = (value: Term): Expression =>
  item(send(call("repr", value), "split", str(" at 0x")), 0);
