import {
  call,
  def,
  defineClass,
  dict,
  item,
  type Line,
  list,
  raise,
  returns,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { VALUE_TYPE_NAMES } from "../inspection/words.js";
import { anyCollision } from "../parts/attributes.js";
import { VALUE_TYPES } from "../parts/builtin-bases.js";
import {
  constructBuiltin,
  declineOnBuiltin,
  inheritFromBuiltin,
  iterateOverBuiltin,
  overrideOnBuiltin,
} from "../parts/builtin-overrides.js";
import { defineAndUse } from "../parts/own-classes.js";
import { lines } from "../probe-text.js";
import { show, upToAddress } from "../show.js";

function useAsValue(builder: CaseBuilder): void {
  const { dice } = builder;
  const { name, type } = dice.prefer(builder.instances, (receiver) => receiver.type?.builtin);
  const base = type?.builtin ?? dice.pick(VALUE_TYPES);
  const heir = type?.name ?? "object";
  const used = dice.oneOf<Term>(
    () => call("type", call(base.name, name)),
    () => call(heir),
    () => call(`${base.name}.__new__`, heir, ...base.contents),
    () => call(`${dice.pick(VALUE_TYPES).name}.__new__`, heir),
    () => call("object.__new__", heir),
    () => upToAddress(builder, call(dice.pick(["repr", "str"]), name)),
    () => call(dice.pick(["bool", "len", "int"]), name),
    () => item(list(1, 2, 3, 4), name),
    () => call("repr", call("float", name)),
    () => call("repr", call(`${base.name}.__eq__`, base.contents[0] ?? null, name)),
    () => send(dict([base.contents[0] ?? null, str("found")]), "get", name),
  );
  builder.add(show(used));
}

/** A name may be an instance of a subclass of `str`, and dictionaries then go by its own hash. */
function nameBySubclass(builder: CaseBuilder): void {
  const { dice } = builder;
  const { receiver, name } = anyCollision(builder);
  const hash = dice.pick<Line>([
    returns(1),
    returns(1),
    returns(call("str.__hash__", "self")),
    raise("ValueError"),
  ]);
  const key = call("Name", str(name));
  const seen = show(call("getattr", receiver.name, key, str("default")));
  defineAndUse(
    builder,
    [defineClass("Name", ["str"], ...dice.some([def("__hash__", "self", hash)], 0.7))],
    [seen],
  );
}

export const builtinSubclasses: FeatureModule<"builtin-subclasses"> = {
  name: "builtin-subclasses",
  summary: "Subclasses of int, float, str, bytes, tuple, list, dict and set",
  themeChance: 0.2,
  signs: { header: ({ bases }, scope) => bases.some((base) => VALUE_TYPE_NAMES.has(scope.wordOf(base))) },
  probes: [
    lines("class A(list): pass", "A([1, 2])[1]"),
    lines("class A(int): pass", "A(1) + 2"),
    lines("class A(str): pass", "A('a').upper()"),
    lines("class A(dict): pass", "a = A()", "a[1] = 2", "a[1]"),
    lines("class A(tuple): pass", "A([1, 2])[1]"),
  ],
  steps: [
    { name: "use-as-value", weight: 3, generate: useAsValue },
    { name: "name-by-subclass", weight: 2, generate: nameBySubclass },
    { name: "override-on-builtin", weight: 3, weightElsewhere: 3, generate: overrideOnBuiltin },
    {
      name: "inherit-from-builtin",
      weight: 1.5,
      weightElsewhere: 1.2,
      uses: ["builtin-special-methods"],
      generate: inheritFromBuiltin,
    },
    { name: "decline-on-builtin", weight: 1.5, weightElsewhere: 0.5, generate: declineOnBuiltin },
    { name: "iterate-over-builtin", weight: 1.5, weightElsewhere: 0.6, generate: iterateOverBuiltin },
    { name: "construct-builtin", weight: 3, weightElsewhere: 1.2, generate: constructBuiltin },
  ],
  favours: { "combine-layouts": 1 },
};
