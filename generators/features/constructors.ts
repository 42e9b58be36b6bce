import { assign, call, dot, returns, str, when } from "../../program/build.js";
import type { FeatureModule } from "../feature-module.js";
import { type Hook, handOver, labelOf, type Protocol, type Site } from "../hooks.js";
import { ANY_ARGUMENTS, showConstruction } from "../parts/construction.js";
import { guarded } from "../parts/own-classes.js";
import { withA } from "../probe-text.js";

/** Whether excess arguments reach `object` decides which of its two complaints is heard. */
const passesArguments = ({ builder, mayFail }: Site) =>
  (mayFail || !builder.root) && builder.dice.chance(0.4);

const NEW: Hook = {
  name: "__new__",
  signature: "cls, *args, **kwargs",
  isVital: true,
  bad: [null, str("other"), "a", "b"],
  body: (site) => {
    if (site.mayFail && site.builder.dice.chance(0.3))
      return [returns(call("object.__new__", site.builder.anyClass().name))];
    // The case's own instances are made without arguments, so with them anything may happen.
    const isFickle = !site.builder.root && site.builder.dice.chance(0.5);
    const swerve = isFickle ? [when("args", returns(site.builder.dice.pick(["a", "b", "b", null])))] : [];
    return [
      ...swerve,
      returns(handOver(site, "cls", ...(site.owner.builtin || passesArguments(site) ? ANY_ARGUMENTS : []))),
    ];
  },
};

const INIT: Hook = {
  name: "__init__",
  signature: "self, *args, **kwargs",
  isVital: true,
  good: [null],
  bad: [1, false],
  body: (site) => [
    ...(passesArguments(site) ? [handOver(site, "self", ...ANY_ARGUMENTS)] : []),
    // A slot or a descriptor may refuse, and the case needs its instances.
    ...(site.builder.dice.chance(0.4)
      ? [guarded(assign(dot("self", site.builder.anyName()), labelOf(site)))]
      : []),
  ],
};

const CONSTRUCTION: Protocol = { hooks: [NEW, INIT], host: "plain", use: showConstruction };

export const constructors: FeatureModule<"constructors"> = {
  name: "constructors",
  summary: "__new__, __init__ and their rules on excess arguments",
  themeChance: 0.25,
  signs: { words: "__new__ __init__" },
  probes: [withA("def __init__(self, x): print(x)", "a = A(1)"), withA("def __new__(cls): return 1", "A()")],
  hooks: () => CONSTRUCTION,
  favours: { "call-builtin-type": 1 },
};
