/** Readies a case builder to operate on classes that it did not define. */

import { assign, call } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import { type ClassDescription, inherits, memberOf } from "../class-description.js";
import {
  addProtocol,
  chooseUnmodelledProtocols,
  drawProtocol,
  MOST_PROTOCOLS,
  protocolThemes,
} from "../compose.js";
import type { Feature } from "../feature-table.js";
import type { Protocol } from "../hooks.js";
import { argumentsFor } from "../parts/attributes.js";
import { defineClasses } from "../parts/hierarchy.js";
import { INSTANCE_NAMES, SHOW_LOCALS } from "../show.js";
import { everyClassOf, type Hierarchy } from "./describe.js";
import { freeName } from "./fit.js";

const MOST_NAMES = 3;
/** Enough to come upon the rarest operator, nearly always. */
const MOST_PROTOCOL_DRAWS = 80;

export function adoptHierarchy(
  builder: CaseBuilder,
  hierarchy: Hierarchy,
  features: readonly Feature[],
): void {
  const { dice } = builder;
  const { classes, metaclasses, descriptorClasses, instances, descriptors, attributes } = hierarchy;
  builder.classes.push(...classes);
  builder.metaclasses.push(...metaclasses);
  builder.descriptorClasses.push(...descriptorClasses);
  builder.descriptors.push(...descriptors);
  builder.instances.push(
    ...dice.sample(
      instances.filter(({ name }) => !SHOW_LOCALS.includes(name)),
      INSTANCE_NAMES.length,
    ),
  );
  builder.assume(everyClassOf(hierarchy), features);
  builder.root = classes.find(({ builtin }) => builtin)?.builtin;
  const names = new Set(dice.sample(attributes, MOST_NAMES));
  // A generated method needs a name besides its own to work on.
  if (names.size < 2) names.add("x");
  builder.names.push(...names);
  chooseProtocols(builder, everyClassOf(hierarchy), features);
  chooseUnmodelledProtocols(builder);
  // A metaclass or a descriptor does nothing until a class uses it.
  if (classes.length === 0) defineClasses(builder);
  addInstances(builder, hierarchy);
}

/** Operations need two. Classes that have none yet come first. */
function addInstances(builder: CaseBuilder, { globals }: Hierarchy): void {
  const { dice, classes, instances } = builder;
  for (const usual of INSTANCE_NAMES.slice(instances.length)) {
    const isNew = (type: ClassDescription) => !instances.some((instance) => instance.type === type);
    if (instances.length >= 2 && !classes.some(isNew)) return;
    const type = dice.prefer(classes, isNew, 1);
    const name = freeName(usual, globals);
    const required = (memberOf(type, "__init__") ?? memberOf(type, "__new__"))?.required ?? [];
    const given = required.length > 0 ? argumentsFor(builder, required) : (type.builtin?.contents ?? []);
    // `None` keeps the name bound, should the class be abstract or refuse these arguments.
    builder.add(assign(name, null));
    builder.add(assign(name, call(type.name, ...given)));
    instances.push({ name, type });
  }
}

/** Those whose hooks the classes define come first. A case's other themes may add one more. */
function chooseProtocols(
  builder: CaseBuilder,
  all: readonly ClassDescription[],
  present: readonly Feature[],
): void {
  const isDefined = ({ hooks }: Protocol) => hooks.some(({ name }) => all.some((one) => inherits(one, name)));
  const hasHost = ({ host }: Protocol) => host !== "metaclass" || builder.metaclasses.length > 0;
  const themes = builder.dice.sample(protocolThemes(builder), Number.POSITIVE_INFINITY);
  for (const { draw } of themes.filter(({ name }) => present.includes(name))) {
    if (builder.protocols.length === MOST_PROTOCOLS) return;
    addProtocol(
      builder,
      drawProtocol(builder, draw, (one) => isDefined(one) && hasHost(one), MOST_PROTOCOL_DRAWS),
    );
  }
  const other = themes.find(({ name }) => !present.includes(name));
  if (other && builder.protocols.length < MOST_PROTOCOLS)
    addProtocol(builder, drawProtocol(builder, other.draw, hasHost));
}
