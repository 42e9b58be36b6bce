import type { FeatureModule } from "../../feature-module.js";
import { lines } from "../../probe-text.js";

const STARTED = ["def f():", "    try: yield", "    finally: print(1)", "g = f()", "next(g)"];

export const generatorThrow: FeatureModule<"generator-throw"> = {
  name: "generator-throw",
  summary: "throw() and close() of generators and coroutines",
  requires: ["generators"],
  isFine: true,
  // Files and much else have a `close` too, so only its rule shows that.
  signs: { words: ".throw GeneratorExit", rules: ["generator.thrown", "generator.closed"] },
  probes: [lines(...STARTED, "g.throw(KeyError)"), lines(...STARTED, "g.close()")],
};
