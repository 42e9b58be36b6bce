/** The classes and instances that a case starts with. */

import { assign, call, defineClass, pass } from "../../program/build.js";
import type { Scene } from "../scene.js";
import { INSTANCE_NAMES } from "../show.js";
import { type Builtin, type Heritage, isLegal, type Sketch, sketch } from "../sketch.js";
import { TYPE } from "./builtins.js";
import { define, drawHooks } from "./definitions.js";
import { DESCRIPTOR_HOOKS, defineDescriptors } from "./descriptors.js";

/** Each class, then its bases. */
type Shape = readonly string[];

const SINGLE_SHAPES: readonly Shape[] = [
  ["A", "BA"],
  ["A", "BA", "CB"],
  ["A", "BA", "CB"],
  ["A", "BA", "CA"],
  ["A", "B", "CA"],
  ["A", "BA", "CA", "DB"],
];

const MULTIPLE_SHAPES: readonly Shape[] = [
  ["A", "BA", "CA", "DBC"],
  ["A", "BA", "CA", "DBC"],
  ["A", "BA", "CA", "DCB"],
  ["A", "B", "CAB"],
  ["A", "B", "CBA"],
  ["A", "B", "CA", "DCB"],
  ["A", "B", "CAB", "DC"],
  ["A", "BA", "CBA"],
  ["A", "B", "CAB", "DB", "ECD"],
  ["A", "BA", "C", "DCA", "EBD"],
];

const METACLASS_SHAPES: readonly Shape[] = [["M"], ["M"], ["M"], ["M", "NM"], ["M", "NM"], ["M", "N"]];

/** How many hooks the classes of a case have in all, on average. */
const HOOKS_PER_CASE = 6;

export function buildHierarchy(scene: Scene): void {
  defineDescriptors(scene);
  if (needsMetaclass(scene)) defineMetaclasses(scene);
  defineClasses(scene);
  makeInstances(scene);
}

function needsMetaclass(scene: Scene): boolean {
  return scene.isAbout("metaclasses") || scene.protocols.some(({ host }) => host === "metaclass");
}

const basesIn = (defined: readonly Sketch[], row: string): Sketch[] =>
  [...row.slice(1)]
    .map((letter) => defined.find(({ name }) => name === letter))
    .filter((base) => base !== undefined);

function defineMetaclasses(scene: Scene): void {
  const { dice, metaclasses } = scene;
  const shape = scene.protocols.some(({ isFixed }) => isFixed) ? ["M"] : dice.pick(METACLASS_SHAPES);
  for (const row of shape) {
    const bases = basesIn(metaclasses, row);
    const made = define(scene, {
      name: row.charAt(0),
      role: "metaclass",
      bases,
      builtin: bases.length > 0 ? undefined : TYPE,
      attributes: dice.some(scene.names, 0.5),
      hooks: [...drawHooks(scene, "metaclass", 2.2 / shape.length), ...dice.some(DESCRIPTOR_HOOKS, 0.02)],
    });
    if (made) metaclasses.push(made);
  }
}

function defineClasses(scene: Scene): void {
  const { dice, classes } = scene;
  const shape = dice.pick(scene.isAbout("multiple-inheritance") ? MULTIPLE_SHAPES : SINGLE_SHAPES);
  const hookShare = (HOOKS_PER_CASE - scene.metaclasses.length) / shape.length;
  for (const row of shape) {
    const name = row.charAt(0);
    const { bases, builtin, metaclass } = drawHeritage(scene, basesIn(classes, row), scene.root);
    const made = define(scene, {
      name,
      role: "plain",
      bases,
      builtin,
      metaclass,
      attributes: dice.some(scene.names, name === "A" ? 0.7 : 0.4),
      hooks: drawHooks(scene, "plain", hookShare),
    });
    classes.push(made ?? defineEmpty(scene, name));
  }
}

function defineEmpty(scene: Scene, name: string): Sketch {
  scene.add(defineClass(name, [], pass));
  return { ...sketch(name, "plain", {}), hasDict: true, hasWeakref: true };
}

/** As much of the wanted heritage as CPython will accept. */
function drawHeritage(scene: Scene, bases: readonly Sketch[], wanted: Builtin | undefined): Heritage {
  const { dice, metaclasses } = scene;
  const isRoot = bases.length === 0;
  const isMixedIn =
    scene.isAbout("multiple-inheritance") && !bases.some((base) => base.builtin) && dice.chance(0.4);
  const builtin = (isRoot ? dice.chance(0.75) : isMixedIn) ? wanted : undefined;
  const metaclass =
    metaclasses.length > 0 && dice.chance(isRoot ? 0.8 : 0.35) ? dice.pick(metaclasses) : undefined;
  const choices: Heritage[] = [{ bases, builtin, metaclass }, { bases, metaclass }, { bases }];
  return choices.find(isLegal) ?? { bases: bases.slice(0, 1) };
}

function makeInstances(scene: Scene): void {
  const { dice, classes } = scene;
  // The most derived class has the most layers. Its relatives give operators something to disagree with.
  const types = [...classes.slice(-1), ...dice.sample(classes.slice(0, -1), 2)];
  INSTANCE_NAMES.slice(0, dice.between(2, 3)).forEach((name, index) => {
    const type = types[index] ?? dice.pick(classes);
    scene.add(assign(name, call(type.name, ...(type.builtin?.contents ?? []))));
    scene.instances.push({ name, type });
  });
}
