import type { FeatureModule } from "../feature-module.js";
import type { Protocol } from "../hooks.js";
import { DELATTR, SETATTR } from "../parts/attribute-hooks.js";
import { collidingName, instanceValue, look, remove, store } from "../parts/attributes.js";
import { withA } from "../probe-text.js";

const INTERCEPTED_WRITES: Protocol = {
  hooks: [SETATTR, DELATTR],
  use: (builder, receiver) => {
    const name = collidingName(builder, receiver);
    const change = builder.dice.chance(0.6)
      ? store(builder, receiver, name, instanceValue(builder))
      : remove(builder, receiver, name);
    return [change, look(builder, receiver, name)];
  },
};

export const setattrHooks: FeatureModule<"setattr-hooks"> = {
  name: "setattr-hooks",
  summary: "__setattr__ and __delattr__",
  signs: { words: "__setattr__ __delattr__" },
  probes: [
    withA("def __setattr__(self, name, value): print(name)", "A().x = 1"),
    withA("def __delattr__(self, name): print(name)", "del A().x"),
  ],
  hooks: () => INTERCEPTED_WRITES,
  favours: { "fill-every-name": 3, "intercept-every-member": 3 },
};
