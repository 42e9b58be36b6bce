/** Composes one case: a hierarchy that suits its themes, then operations on that hierarchy until it is long enough. */

import { changed } from "../program/changed.js";
import type { CaseBuilder } from "./case-builder.js";
import { FEATURE_MODULES, isFine, isModelled } from "./feature-table.js";
import type { Protocol } from "./hooks.js";
import { furnishInstances } from "./parts/attributes.js";
import { drawRoot } from "./parts/builtin-bases.js";
import { buildHierarchy } from "./parts/hierarchy.js";
import { METHOD_NAME, PRIVATE_NAMES } from "./parts/members.js";
import { weighStepGenerators } from "./step-generators.js";

export const MOST_PROTOCOLS = 3;
const MOST_PROTOCOL_DRAWS = 4;

const LINES_OF_OPERATIONS = 74;
/** With features off the classes are smaller, and operations make up the length: by this much, were all off. */
const SPARE_LINES = 15;
/** What unmodelled steps take of those lines, by the number of such themes. */
const UNMODELLED_LINES = [0, 28, 40, 48];
/** With most features off, most steps are refused. */
const MOST_STEP_DRAWS = 100;

/** Ordinary in Python, but they mean something to JavaScript. */
const HOST_NAMES = ["constructor", "__proto__", "toString", "length", "prototype"];

const FEATURES_WITH_HOOKS = FEATURE_MODULES.flatMap(({ name, hooks }) =>
  hooks ? { name, draw: hooks } : [],
);

export function addHierarchy(builder: CaseBuilder): void {
  chooseVocabulary(builder);
  buildHierarchy(builder);
  furnishInstances(builder);
}

export function addOperations(builder: CaseBuilder): void {
  const { themes, unavailableShare } = builder.swarm;
  const { length } = [...themes].filter((theme) => !isModelled(theme) && !isFine(theme));
  const unmodelledLines = UNMODELLED_LINES[Math.min(length, UNMODELLED_LINES.length - 1)] ?? 0;
  const end = builder.lineCount + LINES_OF_OPERATIONS + Math.floor(SPARE_LINES * unavailableShare);
  drawStepsUntil(builder, end - unmodelledLines);
  if (unmodelledLines === 0) return;
  builder.leaveModel();
  drawStepsUntil(builder, end);
}

function drawStepsUntil(builder: CaseBuilder, end: number): void {
  const generators = weighStepGenerators(builder);
  for (let draws = 0; draws < MOST_STEP_DRAWS && builder.lineCount < end; draws++)
    builder.run(builder.dice.weighted(generators));
}

function chooseVocabulary(builder: CaseBuilder): void {
  const { dice, names } = builder;
  names.push(
    "x",
    ...dice.some(
      [dice.chance(0.1) ? dice.pick(HOST_NAMES) : "y", METHOD_NAME],
      builder.isAbout("slots") ? 0.65 : 0.45,
    ),
  );
  if (builder.isAbout("private-names")) names.splice(1, 2, ...PRIVATE_NAMES);
  builder.root = drawRoot(builder);
  for (const { draw } of dice.sample(protocolThemes(builder), MOST_PROTOCOLS))
    addProtocol(builder, drawProtocol(builder, draw));
  chooseUnmodelledProtocols(builder);
}

/** The modelled themes of the case that have hooks. */
export const protocolThemes = (builder: CaseBuilder) =>
  FEATURES_WITH_HOOKS.filter(({ name }) => builder.isAbout(name) && isModelled(name));

export function chooseUnmodelledProtocols(builder: CaseBuilder): void {
  for (const { name, draw } of FEATURES_WITH_HOOKS) {
    const protocol = builder.isAbout(name) && !isModelled(name) && drawProtocol(builder, draw);
    if (protocol) builder.unmodelledProtocols.push(protocol);
  }
}

export function addProtocol(builder: CaseBuilder, protocol: Protocol | undefined): void {
  if (!protocol || (protocol.host === "metaclass" && !builder.has("metaclasses"))) return;
  if (!protocol.setUp || builder.add(protocol.setUp)) builder.protocols.push(protocol);
}

/** Keeps the hooks that are on, and draws again if none is or the protocol is not wanted. */
export function drawProtocol(
  builder: CaseBuilder,
  draw: (builder: CaseBuilder) => Protocol,
  isWanted?: (protocol: Protocol) => boolean,
  mostDraws = MOST_PROTOCOL_DRAWS,
): Protocol | undefined {
  for (let draws = 0; draws < mostDraws; draws++) {
    const protocol = draw(builder);
    if (isWanted && !isWanted(protocol)) continue;
    const hooks = protocol.hooks.filter(({ name }) => builder.allowsName(name));
    if (hooks.length > 0) return changed(protocol, { hooks });
  }
  return undefined;
}
