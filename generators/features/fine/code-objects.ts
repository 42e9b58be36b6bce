import {
  assign,
  call,
  def,
  defineClass,
  dict,
  dot,
  each,
  keyword,
  lambda,
  returns,
  send,
  str,
  type Term,
} from "../../../program/build.js";
import type { CaseBuilder } from "../../case-builder.js";
import type { FeatureModule } from "../../feature-module.js";
import { withG } from "../../parts/functions.js";
import { lines } from "../../probe-text.js";
import { show } from "../../show.js";

const F = "def f(x=1): pass";

/** Each argument of `types.FunctionType`: the one that copies `g`, and others. */
const ARGUMENTS: readonly (readonly Term[])[] = [
  ["g.__code__", "show.__code__", 1],
  [call("globals"), dict([str("show"), "type"]), 1],
  [null, str("copy"), 1],
  [[5], null, 1],
  ["g.__closure__", null, [], [1], 1],
  [dict([str("flag"), 7]), null, 1],
];

function copyFunction(builder: CaseBuilder): void {
  const { dice } = builder;
  const count = dice.pick([2, 5, 5, 5, 5, 6, 6]);
  const copies = Array.from({ length: 3 }, () => {
    const odd = dice.between(0, count - 1);
    const given = ARGUMENTS.slice(0, count).map((choices, index) =>
      dice.pick(index === odd ? choices : choices.slice(0, 1)),
    );
    const seen = builder.usable([
      "remade.__name__",
      "remade.__qualname__",
      "remade.__defaults__",
      call("remade", 1, keyword("flag", 3)),
    ]);
    return each(show(seen), "remade", [call("types.FunctionType", ...given)]);
  });
  withG(builder, ...copies);
}

/** A method takes on other code, if that needs as many cells as it has. */
function swapCode(builder: CaseBuilder): void {
  const code = builder.dice.pick<Term>([
    dot(lambda("self, k=3", ["self", "k"]), "__code__"),
    "Holder.f.__code__",
    "g.__code__",
    1,
  ]);
  const use = show(send(call("Holder"), "f"));
  withG(
    builder,
    defineClass("Holder", [], def("f", "self, k=1", returns("k"))),
    use,
    assign("Holder.f.__code__", code),
    use,
  );
}

/** A function finds its built-ins through the globals that it is made with. */
function replaceBuiltins(builder: CaseBuilder): void {
  const { dice } = builder;
  const code = dot(lambda("", dice.pick(["len", call(lambda("", "len")), "abs"])), "__code__");
  const own = dict([str("__builtins__"), dict([str("len"), str("own")])]);
  const withGlobals = (globals: Term, seen: Term) =>
    each(show(seen), "copy", [call("types.FunctionType", code, globals)]);
  builder.add(
    withGlobals(dice.chance(0.7) ? own : dict(), call("copy")),
    withGlobals(own, call("list", "copy.__builtins__")),
  );
}

export const codeObjects: FeatureModule<"code-objects"> = {
  name: "code-objects",
  summary: "A function's __code__",
  requires: ["function-attributes"],
  isFine: true,
  signs: { words: "__code__" },
  probes: [lines(F, "f.__code__.co_name"), lines(F, "f.__code__ is f.__code__")],
  steps: [
    { name: "copy-function", weight: 2.5, generate: copyFunction },
    { name: "replace-builtins", weight: 1, uses: ["function-scopes"], generate: replaceBuiltins },
    { name: "swap-code", weight: 1, uses: ["function-writes"], generate: swapCode },
  ],
};
