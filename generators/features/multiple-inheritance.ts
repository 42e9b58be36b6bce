import type { FeatureModule } from "../feature-module.js";
import { B_OF_A, lines } from "../probe-text.js";

const DIAMOND = lines("class A: x = 1", B_OF_A, "class C(A): x = 2", "class D(B, C): pass");

export const multipleInheritance: FeatureModule<"multiple-inheritance"> = {
  name: "multiple-inheritance",
  summary: "Several bases, diamonds and C3 linearisation",
  themeChance: 0.55,
  signs: {
    header: ({ bases }) => bases.length > 1,
    rules: ["mro.merge", "mro.inconsistent", "mro.duplicate-base", "layout.later-base", "layout.conflict"],
  },
  probes: [lines("class A: pass", "class B: x = 1", "class C(A, B): pass", "C.x"), `${DIAMOND}D.x\n`],
  favours: { "read-ancestry": 1, "try-definition": 1.5 },
};
