/** Do something, change what it depended on, and do it again. Stale caches show nowhere else. */

import {
  assign,
  call,
  def,
  dot,
  each,
  type Line,
  loop,
  returns,
  send,
  statement,
  str,
} from "../../program/build.js";
import { isStatement } from "../../program/walk.js";
import { featuresOf } from "../features.js";
import type { Protocol } from "../hooks.js";
import type { Move, Scene } from "../scene.js";
import { show } from "../show.js";
import { inherits, type Thing } from "../sketch.js";
import { contested, look, lookEverywhere, remove, store } from "./attributes.js";
import { changeAttribute, changeHook, toggleHook } from "./changes.js";

/** An operation, and a way to disturb it. */
interface Probe {
  readonly lines: readonly Line[];
  readonly disturb: () => void;
}

function attributeProbe(scene: Scene, everywhere: number): Probe {
  const { thing, name } = contested(scene);
  const change = scene.dice.weighted<() => Line[]>([
    [15, () => []],
    [4, () => [store(scene, thing, name, scene.freshValue())]],
    [1, () => [remove(scene, thing, name)]],
  ])();
  const seen = scene.dice.chance(everywhere) ? lookEverywhere(scene, name) : look(scene, thing, name);
  return { lines: [...change, seen], disturb: () => changeAttribute(scene, thing, name) };
}

function protocolProbe(scene: Scene): Probe {
  const protocol = scene.dice.pick(scene.protocols);
  const thing = userOf(scene, protocol);
  const lines = [protocol.use(scene, thing)].flat();
  return {
    lines,
    disturb: () => protocol.isFixed || changeHook(scene, thing, scene.dice.pick(protocol.hooks)),
  };
}

/** An object that has some of the hooks. If none has, one may be given a hook now. */
function userOf(scene: Scene, { hooks, host, isFixed }: Protocol): Thing {
  const { dice } = scene;
  const suitable = scene
    .things()
    .filter(({ asClass }) => !host || (host === "metaclass") === (asClass !== undefined));
  const answers = (thing: Thing) => hooks.some((hook) => inherits(thing.type, hook.name));
  const thing = dice.prefer(suitable, answers, 0.92);
  if (thing.type && !answers(thing) && !isFixed && dice.chance(0.6))
    toggleHook(scene, dice.pick(thing.type.mro), dice.pick(hooks));
  return thing;
}

/** `everywhere` is the chance of reading through every object, which finds a stale one wherever it is. */
function anyProbe(scene: Scene, everywhere: number): Probe {
  return scene.protocols.length > 0 && scene.dice.chance(0.45)
    ? protocolProbe(scene)
    : attributeProbe(scene, everywhere);
}

function repeatAcrossChanges(scene: Scene, lines: readonly Line[], disturb: () => void): void {
  if (!scene.add(...lines)) return;
  for (let changes = scene.dice.between(1, 3); changes > 0; changes--) {
    const before = scene.lineCount;
    disturb();
    if (scene.lineCount > before) scene.add(...lines);
  }
}

function history(scene: Scene): void {
  const { lines, disturb } = anyProbe(scene, 0.55);
  repeatAcrossChanges(scene, lines, disturb);
}

/** CPython 3.11 and later specialise within 10 runs and again within 70. 3.10 and PyPy take over a thousand. */
const RUNS: readonly (readonly [number, number])[] = [
  [90, 10],
  [9, 70],
  [0.5, 1100],
];

/** Runs the lines in a function until they are specialised, and gives a step that runs them again. */
export function warmed(scene: Scene, lines: readonly Line[]): Line | undefined {
  const last = lines.at(-1);
  if (!last || lines.some(growsWithEachRun)) return undefined;
  const hot = def("hot", "", ...lines.slice(0, -1), isStatement(last) ? last : returns(last));
  const runs = call("range", scene.dice.weighted(RUNS));
  const isAdded = scene.add(hot, loop("_", runs, assign("result", call("hot"))));
  return isAdded ? each(call("hot"), "_", call("range", 3)) : undefined;
}

function warmUp(scene: Scene): void {
  const { lines, disturb } = anyProbe(scene, 0.2);
  const again = warmed(scene, lines);
  if (again) repeatAcrossChanges(scene, [again], disturb);
}

/** An in-place operator may double a list, and a definition leaves a class behind. */
function growsWithEachRun(line: Line): boolean {
  const features = featuresOf({ steps: [statement(line)] });
  return line.kind === "class" || features.has("in-place") || features.has("dynamic-classes");
}

export function useProtocol(scene: Scene): void {
  if (scene.protocols.length === 0) return;
  scene.add(...protocolProbe(scene).lines);
  if (!scene.dice.chance(0.06)) return;
  // A class statement wraps some hooks, and adds others.
  const { name } = scene.dice.pick(scene.dice.pick(scene.protocols).hooks);
  const kinds = [...scene.classes, ...scene.metaclasses].map((kind) =>
    send(`${kind.name}.__dict__`, "get", str(name)),
  );
  scene.add(show(kinds));
}

/** Most operations fall back from one hook to the next. A hook that is `None` blocks that, and an absent one does not. */
export function descendFallbacks(scene: Scene): void {
  const { dice } = scene;
  const protocol = dice.pick(scene.protocols);
  const thing = userOf(scene, protocol);
  const { type } = thing;
  if (!type || protocol.isFixed) return;
  const lines = [protocol.use(scene, thing)].flat();
  const missing = protocol.hooks.filter(({ name }) => !inherits(type, name));
  for (const hook of dice.sample(missing, 2)) toggleHook(scene, type, hook);
  const hook = dice.prefer(protocol.hooks, (one) => one === protocol.hooks[0], 0.5);
  if (!scene.add(...lines, assign(dot(type.name, hook.name), null), ...lines)) return;
  type.members.set(hook.name, {});
  toggleHook(scene, type, hook);
  scene.add(...lines);
}

export const HISTORY_MOVES: readonly Move[] = [
  { weight: 9, play: history },
  { theme: "bases-assignment", weight: 5, play: history },
  { theme: "class-assignment", weight: 3, play: history },
  { theme: "class-mutation", weight: 6, play: history },
  { theme: "warm-up", weight: 10, play: warmUp },
];
