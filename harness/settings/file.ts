import { getNodeValue, type Node } from "jsonc-parser";
import { JsonTree } from "./json-tree.js";
import { didYouMean } from "./nearest.js";
import {
  optionName,
  SETTING_NAMES,
  SETTINGS_FILE,
  type SettingName,
  type Settings,
  settingNamed,
} from "./schema.js";

export const TARGETS_KEY = "targets";

/** The settings in one object of the file. One that is `null` there is `undefined` here, and so hides an outer one. */
export interface Section {
  readonly values: Settings;
  readonly node: Node | undefined;
  readonly nodes: ReadonlyMap<SettingName, Node>;
}

export interface SettingsFile {
  readonly tree: JsonTree;
  readonly shared: Section;
  readonly targets: ReadonlyMap<string, Section>;
}

/** Reads and checks the whole file, so that a mistake shows whichever command or target meets it first. */
export function readSettingsFile(file = SETTINGS_FILE, text?: string): SettingsFile {
  const tree = new JsonTree(file, text);
  const members = tree.root ? tree.membersOf(tree.root, "the settings") : [];
  const named = members.find(({ name }) => name === TARGETS_KEY);
  const shared = readSection(
    tree,
    tree.root,
    members.filter((member) => member !== named),
  );
  const targets = (named ? tree.membersOf(named.value, `"${TARGETS_KEY}"`) : []).map(({ name, value }) => {
    const what = `the target "${name}", as in { "target": "mypython {file}" },`;
    return [name, readSection(tree, value, tree.membersOf(value, what))] as const;
  });
  return { tree, shared, targets: new Map(targets) };
}

function readSection(
  tree: JsonTree,
  node: Node | undefined,
  members: ReturnType<JsonTree["membersOf"]>,
): Section {
  const values: Record<string, unknown> = {};
  const nodes = new Map<SettingName, Node>();
  for (const { name: key, key: keyNode, value } of members) {
    const name = SETTING_NAMES.find((it) => key === it || key === negationOf(it));
    if (!name || settingNamed(name).isForOneRun) throw tree.errorAt(keyNode, describeWrongKey(key, name));
    if (nodes.has(name)) throw tree.errorAt(keyNode, `"${name}" is given twice; keep one`);
    const read = readValue(tree, key, name, value);
    values[name] = key === name || read === undefined ? read : !read;
    nodes.set(name, value);
  }
  return { values, node, nodes };
}

/** `--no-shrink` is a long option too, so `"noShrink": true` means `"shrink": false`. */
function negationOf(name: SettingName): string | undefined {
  return settingNamed(name).argument ? undefined : `no${name.replace(/^./, (first) => first.toUpperCase())}`;
}

function describeWrongKey(key: string, name: SettingName | undefined): string {
  if (key === TARGETS_KEY) return `"${TARGETS_KEY}" belongs at the top level of the file`;
  if (name) {
    const hint = name === "name" ? '. A target is named by "targetName"' : "";
    return `"${key}" is for a single run, so give --${optionName(name)} on the command line${hint}`;
  }
  const keys = [...SETTING_NAMES.filter((it) => !settingNamed(it).isForOneRun), TARGETS_KEY, "noShrink"];
  return `there is no setting "${key}". ${didYouMean(key, keys)}`;
}

function readValue(tree: JsonTree, key: string, name: SettingName, node: Node): unknown {
  const json: unknown = getNodeValue(node);
  if (json === null) return undefined;
  const { kind } = settingNamed(name);
  const value = kind.fromJson(json);
  if (value !== undefined) return value;
  const isQuoted = typeof json === "string" && kind.fromText(json) !== undefined;
  const needsQuotes = typeof json === "number" && name === "recorded";
  const hint = isQuoted ? "Leave out the quotes." : kind.advice + (needsQuotes ? " Put it in quotes." : "");
  const written = tree.text.slice(node.offset, node.offset + node.length).replace(/\s+/g, " ");
  throw tree.errorAt(node, `"${key}" cannot be ${written}. ${hint}`);
}
