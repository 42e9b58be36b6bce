import {
  assign,
  binary,
  call,
  defineClass,
  fstring,
  list,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { type Hook, LABEL } from "../hooks.js";
import { defineAndUse } from "../parts/own-classes.js";
import { protocol } from "../parts/protocols.js";
import { reportingHook } from "../parts/special-methods.js";
import { withA } from "../probe-text.js";
import { upToAddress } from "../show.js";

const textHook = (name: string, signature = "self"): Hook => ({
  name,
  signature,
  good: [LABEL],
  bad: [1, null],
});

const TEXTS: readonly ((value: Term) => Term)[] = [
  (value) => call("repr", value),
  (value) => call("str", value),
  (value) => call("str", value),
  (value) => call("format", value),
  (value) => call("format", value, str("s")),
  (value) => call("repr", list(value)),
  (value) => fstring(value),
  (value) => fstring(value, { conversion: "r" }),
  (value) => binary(str("%s"), "%", [value]),
  (value) => send(str("{}"), "format", value),
];

const FORMATTING = protocol(
  [textHook("__repr__"), textHook("__str__"), textHook("__format__", "self, spec")],
  (value, builder) => upToAddress(builder, builder.dice.pick(TEXTS)(value)),
);

/** `ascii` escapes what `__repr__` gives. The cases themselves hold and print only ASCII. */
function escapeRepr(builder: CaseBuilder): void {
  const { dice } = builder;
  const text = call("chr", dice.pick([97, 233, 0x20ac]));
  const uses = [
    call("ascii", "subject"),
    call("ascii", list("subject")),
    binary(str("%a"), "%", ["subject"]),
    fstring("subject", { conversion: "a" }),
  ];
  defineAndUse(
    builder,
    [defineClass("Holder", [], reportingHook("Holder", "__repr__", text)), assign("subject", call("Holder"))],
    dice.sample(uses, 2),
  );
}

export const formatting: FeatureModule<"formatting"> = {
  name: "formatting",
  summary: "__repr__, __str__ and __format__",
  signs: { words: "__repr__ __str__ __format__ format .format" },
  probes: [
    withA("def __repr__(self): return 'a'", "repr(A())"),
    withA("def __str__(self): return 'a'", "str(A())"),
  ],
  hooks: () => FORMATTING,
  steps: [{ name: "escape-repr", weight: 0.7, generate: escapeRepr }],
};
