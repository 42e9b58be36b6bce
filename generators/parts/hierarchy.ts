/** The classes and instances that a case starts with. */

import { assign, call, defineClass, pass } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import {
  type Builtin,
  type ClassDescription,
  describeClass,
  type Heritage,
  isLegal,
} from "../class-description.js";
import type { Hook } from "../hooks.js";
import { DESCRIPTOR_NAME, INSTANCE_NAMES } from "../show.js";
import { TYPE, WRAPPERS } from "./builtin-bases.js";
import { define, drawHooks } from "./definitions.js";
import { DELETE, DESCRIPTOR_HOOKS, GET, SET, SET_NAME } from "./descriptors.js";

const SUBSETS: readonly (readonly [number, readonly Hook[]])[] = [
  [5, [GET]],
  [5, [GET, SET]],
  [2, [GET, SET, DELETE]],
  [3, [GET, DELETE]],
  [2, [SET]],
  [1.5, [DELETE]],
  [1, [SET, DELETE]],
  [1, []],
];

function defineDescriptors(builder: CaseBuilder): void {
  const { dice, descriptorClasses } = builder;
  const isSubclass = builder.isAbout("descriptor-subclasses");
  if (!isSubclass && !builder.isAbout("descriptors") && !builder.isAbout("set-name")) return;
  for (const name of dice.chance(0.4) ? ["P", "Q"] : ["P"]) {
    const bases = dice.chance(0.5) ? [...descriptorClasses] : [];
    const builtin = isSubclass && bases.length === 0 ? dice.pick(WRAPPERS) : undefined;
    const hooks = [
      ...(builtin || bases.length > 0 ? dice.some(DESCRIPTOR_HOOKS, 0.3) : dice.weighted(SUBSETS)),
      ...dice.some([SET_NAME], builder.isAbout("set-name") ? 0.8 : 0.08),
      ...drawHooks(builder, "descriptor", 0.15),
    ];
    const made = define(builder, { name, role: "descriptor", bases, builtin, attributes: [], hooks });
    if (made) descriptorClasses.push(made);
  }
  const type = descriptorClasses.at(-1);
  if (
    type &&
    dice.chance(0.4) &&
    builder.add(assign(DESCRIPTOR_NAME, call(type.name, ...(type.builtin?.contents ?? []))))
  ) {
    builder.descriptors.push({ name: DESCRIPTOR_NAME, type });
  }
}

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

export function buildHierarchy(builder: CaseBuilder): void {
  defineDescriptors(builder);
  if (needsMetaclass(builder)) defineMetaclasses(builder);
  defineClasses(builder);
  makeInstances(builder);
}

function needsMetaclass(builder: CaseBuilder): boolean {
  return builder.isAbout("metaclasses") || builder.protocols.some(({ host }) => host === "metaclass");
}

const basesIn = (defined: readonly ClassDescription[], row: string): ClassDescription[] =>
  [...row.slice(1)]
    .map((letter) => defined.find(({ name }) => name === letter))
    .filter((base) => base !== undefined);

function defineMetaclasses(builder: CaseBuilder): void {
  const { dice, metaclasses } = builder;
  const shape = builder.protocols.some(({ isFixed }) => isFixed) ? ["M"] : dice.pick(METACLASS_SHAPES);
  for (const row of shape) {
    const bases = basesIn(metaclasses, row);
    const made = define(builder, {
      name: row.charAt(0),
      role: "metaclass",
      bases,
      builtin: bases.length > 0 ? undefined : TYPE,
      attributes: dice.some(builder.names, 0.5),
      hooks: [...drawHooks(builder, "metaclass", 2.2 / shape.length), ...dice.some(DESCRIPTOR_HOOKS, 0.02)],
    });
    if (made) metaclasses.push(made);
  }
}

export function defineClasses(builder: CaseBuilder): void {
  const { dice, classes } = builder;
  const shape = dice.pick(builder.isAbout("multiple-inheritance") ? MULTIPLE_SHAPES : SINGLE_SHAPES);
  const hookShare = (HOOKS_PER_CASE - builder.metaclasses.length) / shape.length;
  for (const row of shape) {
    const name = row.charAt(0);
    const { bases, builtin, metaclass } = drawHeritage(builder, basesIn(classes, row), builder.root);
    const made = define(builder, {
      name,
      role: "plain",
      bases,
      builtin,
      metaclass,
      attributes: dice.some(builder.names, name === "A" ? 0.7 : 0.4),
      hooks: drawHooks(builder, "plain", hookShare),
    });
    classes.push(made ?? defineEmpty(builder, name));
  }
}

function defineEmpty(builder: CaseBuilder, name: string): ClassDescription {
  builder.add(defineClass(name, [], pass));
  return { ...describeClass(name, "plain", {}), hasDict: true, hasWeakref: true };
}

/** As much of the wanted heritage as CPython will accept. */
function drawHeritage(
  builder: CaseBuilder,
  bases: readonly ClassDescription[],
  wanted: Builtin | undefined,
): Heritage {
  const { dice, metaclasses } = builder;
  const isRoot = bases.length === 0;
  const isMixedIn =
    builder.isAbout("multiple-inheritance") && !bases.some((base) => base.builtin) && dice.chance(0.4);
  const builtin = (isRoot ? dice.chance(0.75) : isMixedIn) ? wanted : undefined;
  const metaclass =
    metaclasses.length > 0 && dice.chance(isRoot ? 0.8 : 0.35) ? dice.pick(metaclasses) : undefined;
  const choices: Heritage[] = [{ bases, builtin, metaclass }, { bases, metaclass }, { bases }];
  return choices.find(isLegal) ?? { bases: bases.slice(0, 1) };
}

function makeInstances(builder: CaseBuilder): void {
  const { dice, classes } = builder;
  // The most derived class has the most layers. Its relatives give operators something to disagree with.
  const types = [...classes.slice(-1), ...dice.sample(classes.slice(0, -1), 2)];
  INSTANCE_NAMES.slice(0, dice.between(2, 3)).forEach((name, index) => {
    const type = types[index] ?? dice.pick(classes);
    builder.add(assign(name, call(type.name, ...(type.builtin?.contents ?? []))));
    builder.instances.push({ name, type });
  });
}
