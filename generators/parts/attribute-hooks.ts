/** `__getattribute__`, `__getattr__`, `__setattr__` and `__delattr__`. */

import { call, compare, raise, returns, str, when } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { NamedObject } from "../class-description.js";
import { failure, type Hook, handOver, LABEL, labelOf } from "../hooks.js";
import { collidingName, look } from "./attributes.js";

export const GETATTR: Hook = {
  name: "__getattr__",
  signature: "self, name",
  good: [LABEL],
  body: (site) => [
    site.builder.dice.chance(0.8) ? returns(labelOf(site)) : raise(call("AttributeError", "name")),
  ],
};

export const GETATTRIBUTE: Hook = {
  name: "__getattribute__",
  signature: "self, name",
  good: [LABEL],
  body: (site) => {
    const { builder } = site;
    const handedOver = returns(handOver(site, "self", "name"));
    if (builder.dice.chance(0.7)) return [handedOver];
    const intercepted = builder.dice.chance(0.5) ? failure(site) : returns(labelOf(site));
    return [when(compare("name", "==", str(builder.anyName())), intercepted), handedOver];
  },
};

export const SETATTR: Hook = {
  name: "__setattr__",
  signature: "self, name, value",
  good: [null],
  body: (site) => [handOver(site, "self", "name", "value")],
};

export const DELATTR: Hook = {
  name: "__delattr__",
  signature: "self, name",
  good: [null],
  body: (site) => [handOver(site, "self", "name")],
};

export function readPresentOrMissing(builder: CaseBuilder, receiver: NamedObject) {
  return look(builder, receiver, builder.dice.chance(0.3) ? "missing" : collidingName(builder, receiver));
}
