import { applyEdits, modify } from "jsonc-parser";
import { isTargetSpec } from "../../oracle/targets/spec.js";
import { UsageError } from "../errors.js";
import { type SettingsFile, TARGETS_KEY } from "../settings/file.js";
import { followTarget } from "../settings/resolve.js";
import type { SettingName, Settings } from "../settings/schema.js";

/** A target's place in `targets`, which may be there already. */
export interface Entry {
  readonly key: string;
  readonly isNew: boolean;
  /** What the file gives this target now, the top level included. */
  readonly inherited: Settings;
  /** What the file sets for this target alone. */
  readonly own: Settings;
}

/** The entry that `chosen` names or that runs the same, or else a new one with a key made from `name`. */
export function entryFor(
  file: SettingsFile,
  chosen: string,
  name: string,
  targetName: string | undefined,
): Entry {
  const keys = [...file.targets.keys()];
  const runsTheSame = (key: string) => {
    const { values } = file.targets.get(key) ?? {};
    return (
      values?.target === chosen && (targetName === undefined || targetName === (values.targetName ?? name))
    );
  };
  const existing = file.targets.has(chosen) ? chosen : keys.find(runsTheSame);
  if (existing === undefined) {
    return {
      key: freeKey(targetName ?? name, chosen, keys),
      isNew: true,
      inherited: file.shared.values,
      own: {},
    };
  }
  const own: Settings = Object.assign(
    {},
    ...followTarget(file, existing).sections.map(({ values }) => values),
  );
  return { key: existing, isNew: false, inherited: { ...file.shared.values, ...own }, own };
}

/** The file's text with `wanted` added to the entry, in which `undefined` unsets. No value that it has is changed. */
export function withEntry(
  { tree, shared, targets }: SettingsFile,
  { key, own }: Entry,
  wanted: Settings,
): string {
  const additions: [string[], unknown][] = [];
  if (!("target" in shared.values) && targets.size === 0) additions.push([["target"], key]);
  for (const [name, value] of Object.entries(wanted) as [SettingName, unknown][]) {
    if (!(name in own)) {
      if (value !== shared.values[name] || name === "target")
        additions.push([[TARGETS_KEY, key, name], value ?? null]);
    } else if (own[name] !== value) {
      const problem = `${tree.file} already gives the target "${key}" another "${name}"`;
      throw new UsageError(`${problem}, and init changes no setting; edit the file instead`);
    }
  }
  const start = tree.root ? tree.text : "{}\n";
  const indent = /^[ \t]+(?=")/m.exec(start)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: !indent.includes("\t"), tabSize: indent.length };
  return additions.reduce(
    (text, [path, value]) => applyEdits(text, modify(text, path, value, { formattingOptions })),
    start,
  );
}

/** Safe as it stands in a file's name, a shell command and a workflow. */
export function slugOf(name: string): string {
  return (
    name
      .replace(/[^\w.-]+/g, "-")
      .replace(/^[.-]+|[.-]+$/g, "")
      .slice(0, 40) || "target"
  );
}

/** Keys name workflow files, which a disk may match whatever their case. Nor may a key hide a built-in target. */
function freeKey(name: string, spec: string, taken: readonly string[]): string {
  const stem = slugOf(name);
  for (let number = 1; ; number++) {
    const key = number === 1 ? stem : `${stem}-${number}`;
    const hides = isTargetSpec(key) && !spec.startsWith(`${key}:`) && spec !== key;
    if (!hides && !taken.some((other) => slugOf(other).toLowerCase() === key.toLowerCase())) return key;
  }
}
