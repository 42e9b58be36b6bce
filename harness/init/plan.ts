import { isTargetSpec } from "../../oracle/targets/spec.js";
import { UsageError } from "../errors.js";
import { readSettingsFile, type SettingsFile } from "../settings/file.js";
import { followTarget, resolveSettings } from "../settings/resolve.js";
import type { Settings } from "../settings/schema.js";
import { type Entry, entryFor, slugOf, withEntry } from "./entry.js";
import { findOracle } from "./find-oracle.js";
import { type Identity, identify } from "./identify.js";

export interface Plan extends Identity {
  /** The target's key in `targets`. */
  readonly key: string;
  /** The settings file as it is to be. */
  readonly text: string;
  /** What that file gives the target. */
  readonly settings: Settings;
  /** Whether commands test it when they get no `--target`. */
  readonly isDefault: boolean;
  /** False if no CPython of the version that the target follows was found, and none was chosen. */
  readonly hasOracle: boolean;
}

/** Works out what to add to the settings for a target. `options` go into its entry. Nothing is written. */
export async function planSettings(file: SettingsFile, { target, ...options }: Settings): Promise<Plan> {
  const chosen = target ?? file.shared.values.target;
  if (chosen === undefined)
    throw new UsageError("say what to test, as in: descry init --target './mypython {file}'");
  const { target: spec = chosen, timeout } = resolveSettings(file, { ...options, target: chosen });
  const identity = await identify(spec, timeout);
  const entry = entryFor(file, chosen, identity.name, options.targetName);
  const { follows } = identity;
  const python =
    options.python ?? entry.own.python ?? (follows && (await findOracle(follows, entry.inherited.python)));

  const text = withEntry(file, entry, {
    ...(entry.isNew && { target: spec, ...apartFromOthers(file, entry, spec, identity) }),
    ...options,
    ...(python && { python }),
  });
  const after = readSettingsFile(file.tree.file, text);
  return {
    ...identity,
    key: entry.key,
    text,
    settings: resolveSettings(after, { target: entry.key }),
    isDefault: after.shared.values.target === entry.key,
    hasOracle: Boolean(python || !follows),
  };
}

/** A further target must not take on the first one's name, and so its known differences, nor its baseline. */
function apartFromOthers(file: SettingsFile, { key }: Entry, spec: string, { name }: Identity): Settings {
  const first = file.shared.values.target;
  const isFirst = first === undefined ? file.targets.size === 0 : followTarget(file, first).target === spec;
  return isFirst ? {} : { targetName: key === slugOf(name) ? undefined : key, baseline: undefined };
}

/** The baseline is built only in CI, so no more than its spelling can be checked. */
export function checkBaseline(file: SettingsFile, baseline: string): void {
  if (!isTargetSpec(followTarget(file, baseline).target ?? baseline)) {
    throw new UsageError(`the baseline needs {file} where the script goes, as in '${baseline} {file}'`);
  }
}
