import { call, send } from "../../program/build.js";
import type { FeatureModule } from "../feature-module.js";
import type { Protocol } from "../hooks.js";
import { subclassIt } from "../parts/scratch-class.js";
import { B_OF_A, withA } from "../probe-text.js";
import { show } from "../show.js";

const INIT_SUBCLASS: Protocol = {
  hooks: [
    {
      name: "__init_subclass__",
      signature: "cls, flag=None, **kwargs",
      isVital: true,
      good: [null, 1],
      body: (site) => {
        const isCooperative =
          site.isInBody &&
          site.builder.has("super") &&
          site.builder.has("class-method-super") &&
          site.builder.dice.chance(0.7);
        return isCooperative ? [send(call("super"), "__init_subclass__", "**kwargs")] : [];
      },
    },
  ],
  host: "plain",
  use: (builder, receiver) =>
    builder.dice.chance(0.85)
      ? subclassIt(builder, receiver)
      : show(send(receiver.name, "__init_subclass__")),
};

export const initSubclass: FeatureModule<"init-subclass"> = {
  name: "init-subclass",
  summary: "__init_subclass__",
  themeChance: 0.15,
  signs: { words: "__init_subclass__" },
  probes: [
    withA("def __init_subclass__(cls): print(1)", B_OF_A),
    withA("def __init_subclass__(cls): cls.x = 1", B_OF_A, "B.x"),
  ],
  hooks: () => INIT_SUBCLASS,
  favours: { "define-with-every-hook": 3 },
};
