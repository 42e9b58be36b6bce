import type { FeatureModule } from "../../feature-module.js";
import { lines } from "../../probe-text.js";

const FIELDS = "running suspended state frame code".split(" ");
const WORDS = [
  ...["gi", "cr", "ag"].flatMap((prefix) => FIELDS.map((field) => `.${prefix}_${field}`)),
  ".gi_yieldfrom .cr_await .cr_origin .ag_await",
];

export const generatorAttributes: FeatureModule<"generator-attributes"> = {
  name: "generator-attributes",
  summary: "gi_running, cr_await, __name__ and the other attributes of generators and coroutines",
  requires: ["generators"],
  isFine: true,
  signs: { words: WORDS.join(" ") },
  probes: ["gi_running", "gi_yieldfrom"].map((name) => lines("def f(): yield", `f().${name}`)),
};
