import { call, raise, str, within } from "../../program/build.js";
import type { FeatureModule } from "../feature-module.js";
import { LABEL, type Protocol } from "../hooks.js";
import { withA } from "../probe-text.js";
import { show } from "../show.js";

const CONTEXT_MANAGERS: Protocol = {
  hooks: [
    { name: "__enter__", signature: "self", good: [LABEL] },
    {
      name: "__exit__",
      signature: "self, kind, error, traceback",
      good: [null, true, false, LABEL],
      bad: ["self"],
    },
  ],
  use: ({ dice }, { name }) => {
    const greeting = call("print", str("inside"), show("entered"));
    return within(name, "entered", greeting, ...dice.some([raise(call("ValueError", str("inside")))], 0.4));
  },
};

export const contextManagers: FeatureModule<"context-managers"> = {
  name: "context-managers",
  summary: "The with statement",
  signs: { words: "__enter__ __exit__", syntax: { with: ({ isAsync }) => !isAsync } },
  probes: [
    withA(["def __enter__(self): return 1", "def __exit__(self, *error): pass"], "with A() as x: print(x)"),
    withA(
      ["def __enter__(self): pass", "def __exit__(self, *error): return True"],
      "with A(): raise KeyError",
    ),
  ],
  hooks: () => CONTEXT_MANAGERS,
};
