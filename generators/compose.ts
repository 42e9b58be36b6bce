/** Composes one case: a hierarchy that suits its themes, then moves on that hierarchy until it is long enough. */

import type { Hazard } from "../program/avoided.js";
import { term } from "../program/build.js";
import type { Dice } from "./dice.js";
import type { Feature } from "./features.js";
import type { Protocol } from "./hooks.js";
import { type Composition, type Move, Scene } from "./scene.js";
import {
  ATTRIBUTE_HOOK_MOVES,
  FALLBACK_READS,
  INTERCEPTED_READS,
  INTERCEPTED_WRITES,
} from "./subjects/attribute-hooks.js";
import { ATTRIBUTE_MOVES, furnishInstances } from "./subjects/attributes.js";
import { BUILTIN_MOVES, drawRoot } from "./subjects/builtins.js";
import { CLASS_ATTRIBUTE_MOVES } from "./subjects/class-attributes.js";
import { comparisons, HASHING, HASHING_MOVES } from "./subjects/comparisons.js";
import { CONSTRUCTION, METACLASS_CALL } from "./subjects/constructors.js";
import { CONTEST_MOVES } from "./subjects/contests.js";
import { conversions } from "./subjects/conversions.js";
import {
  CLASS_GETITEM,
  CREATION_MOVES,
  INIT_SUBCLASS,
  METACLASS_CONSTRUCTION,
  mroEntries,
  preparation,
} from "./subjects/creation.js";
import { DESCRIPTOR_MOVES } from "./subjects/descriptors.js";
import { FUNCTION_MOVES } from "./subjects/functions.js";
import { buildHierarchy } from "./subjects/hierarchy.js";
import { descendFallbacks, HISTORY_MOVES, useProtocol } from "./subjects/history.js";
import { INSTANCE_CHECK_MOVES, INSTANCE_CHECKS } from "./subjects/instance-checks.js";
import { LAYOUT_MOVES } from "./subjects/layout.js";
import { METHOD_NAME, PRIVATE_NAMES } from "./subjects/members.js";
import { MRO_MOVES, mroOverride } from "./subjects/mro.js";
import { arithmetic, inPlace } from "./subjects/operators.js";
import {
  CALLS,
  CONTEXT_MANAGERS,
  containers,
  DIRECTORY,
  FORMATTING,
  iteration,
  TRUTH,
} from "./subjects/protocols.js";
import { RECURSION_MOVES } from "./subjects/recursion.js";
import { SPECIAL_METHOD_MOVES } from "./subjects/special-methods.js";
import { SPECIMEN_MOVES } from "./subjects/specimens.js";
import { SUPER_MOVES } from "./subjects/super.js";
import { SWEEP_MOVES } from "./subjects/sweeps.js";
import { TRIAL_MOVES } from "./subjects/trials.js";
import type { Swarm } from "./swarm.js";

/** The special methods that each theme brings. */
const PROTOCOLS: readonly (readonly [Feature, (scene: Scene) => Protocol])[] = [
  ["getattr-hook", () => FALLBACK_READS],
  ["getattribute-hook", () => INTERCEPTED_READS],
  ["setattr-hooks", () => INTERCEPTED_WRITES],
  ["constructors", () => CONSTRUCTION],
  [
    "calls",
    (scene) => (scene.has("metaclass-constructors") && scene.dice.chance(0.5) ? METACLASS_CALL : CALLS),
  ],
  [
    "metaclass-constructors",
    ({ dice }) => dice.pick([METACLASS_CONSTRUCTION, METACLASS_CONSTRUCTION, METACLASS_CALL]),
  ],
  ["prepare", preparation],
  ["mro-override", mroOverride],
  ["init-subclass", () => INIT_SUBCLASS],
  ["mro-entries", mroEntries],
  ["class-getitem", () => CLASS_GETITEM],
  ["instance-checks", () => INSTANCE_CHECKS],
  ["arithmetic", arithmetic],
  ["in-place", inPlace],
  ["comparisons", comparisons],
  ["hashing", () => HASHING],
  ["conversions", conversions],
  ["truth", () => TRUTH],
  ["containers", containers],
  ["iteration", iteration],
  ["context-managers", () => CONTEXT_MANAGERS],
  ["formatting", () => FORMATTING],
  ["dir", () => DIRECTORY],
];

const MOVES: readonly Move[] = [
  ...ATTRIBUTE_MOVES,
  ...ATTRIBUTE_HOOK_MOVES,
  ...HISTORY_MOVES,
  ...CONTEST_MOVES,
  ...SWEEP_MOVES,
  ...DESCRIPTOR_MOVES,
  ...BUILTIN_MOVES,
  ...TRIAL_MOVES,
  ...CREATION_MOVES,
  ...MRO_MOVES,
  ...SUPER_MOVES,
  ...LAYOUT_MOVES,
  ...INSTANCE_CHECK_MOVES,
  ...CLASS_ATTRIBUTE_MOVES,
  ...FUNCTION_MOVES,
  ...SPECIMEN_MOVES,
  ...SPECIAL_METHOD_MOVES,
  ...HASHING_MOVES,
  ...RECURSION_MOVES,
];

const MOST_PROTOCOLS = 3;
const MOST_DRAWS = 4;

const LINES_OF_MOVES = 30;
/** With features off the classes are smaller, and moves make up the length: by this much, were all off. */
const SPARE_LINES = 15;
/** With most features off, most moves are refused. */
const MOST_MOVES = 100;

/** Ordinary in Python, but they mean something to JavaScript. */
const HOST_NAMES = ["constructor", "__proto__", "toString", "length", "prototype"];

export function compose(dice: Dice, swarm: Swarm, avoided: ReadonlySet<Hazard>): Composition {
  const scene = new Scene(dice, swarm, avoided);

  chooseVocabulary(scene);
  buildHierarchy(scene);
  furnishInstances(scene);

  const moves = MOVES.filter(
    ({ theme, needs }) => (!theme || scene.isAbout(theme)) && (!needs || scene.has(needs)),
  ).map(({ weight, play }) => [weight, play] as const);
  moves.push([8 * scene.protocols.length, useProtocol], [3 * scene.protocols.length, descendFallbacks]);
  const end = scene.lineCount + LINES_OF_MOVES + Math.floor(SPARE_LINES * swarm.unavailableShare);
  for (let played = 0; played < MOST_MOVES && scene.lineCount < end; played++) dice.weighted(moves)(scene);
  return scene.finish();
}

function chooseVocabulary(scene: Scene): void {
  const { dice, names } = scene;
  names.push(
    "x",
    ...dice.some(
      [dice.chance(0.1) ? dice.pick(HOST_NAMES) : "y", METHOD_NAME],
      scene.isAbout("slots") ? 0.65 : 0.45,
    ),
  );
  if (scene.isAbout("private-names")) names.splice(1, 2, ...PRIVATE_NAMES);
  scene.root = drawRoot(scene);
  const themed = PROTOCOLS.filter(([theme]) => scene.isAbout(theme));
  for (const [, draw] of dice.sample(themed, MOST_PROTOCOLS)) {
    const protocol = drawProtocol(scene, draw);
    if (!protocol || (protocol.host === "metaclass" && !scene.has("metaclasses"))) continue;
    if (!protocol.setUp || scene.add(protocol.setUp)) scene.protocols.push(protocol);
  }
}

/** Keeps the hooks that are on, and draws again if none is. */
function drawProtocol(scene: Scene, draw: (scene: Scene) => Protocol): Protocol | undefined {
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const protocol = draw(scene);
    const hooks = protocol.hooks.filter(({ name }) => scene.allows([term(name)]));
    if (hooks.length > 0) return { ...protocol, hooks };
  }
  return undefined;
}
