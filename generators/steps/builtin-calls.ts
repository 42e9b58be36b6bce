/** Calls of built-in types and functions, with fitting arguments or not. */

import { call, dict, dot, keyword, list, type Term } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { StepGenerator } from "../feature-module.js";
import { drawArguments, withEachValue } from "../parts/builtin-objects.js";
import { show } from "../show.js";

const CONSTRUCTORS: readonly Term[] = [
  dot(list(), "sort"),
  "sum",
  "property",
  "types.MappingProxyType",
  "property",
  "classmethod",
  "staticmethod",
  "super",
  "object",
  "types.MethodType",
  "types.MappingProxyType",
  call("type", call("iter", list())),
  call("type", "callable"),
  call("type", null),
];

const KEYWORDS = ["fget", "fgt", "fxet", "fdet", "FSET", "doc", "docs", "mapping"];

function callConstructor(builder: CaseBuilder): void {
  const { dice } = builder;
  const type = dice.pick(CONSTRUCTORS);
  const given = [...drawArguments(builder), ...dice.some([keyword(dice.pick(KEYWORDS), dict())], 0.4)];
  const step = dice.weighted([
    [7, show(call(type, ...given))],
    [2, withEachValue(call("print", show(call(type, "value"))))],
    [1, show(call("object.__new__", type))],
  ]);
  builder.add(step);
}

export const BUILTIN_CALL_STEPS: readonly StepGenerator[] = [
  { name: "call-builtin-type", weight: 0, generate: callConstructor },
];
