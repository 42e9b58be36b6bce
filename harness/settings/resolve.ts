import { FILE_PLACEHOLDER, isTargetSpec } from "../../oracle/targets/spec.js";
import { messageOf, UsageError } from "../errors.js";
import type { Section, SettingsFile } from "./file.js";
import { didYouMean } from "./nearest.js";
import type { Settings } from "./schema.js";

/**
 * The settings for one run: the options, then the chosen target's, then the file's shared ones. Names of targets
 * are replaced by what they stand for. `options` holds only what was given, with `undefined` for what it unsets.
 */
export function resolveSettings(file: SettingsFile, options: Settings): Settings {
  const chosen = { ...file.shared.values, ...options }.target;
  const { target, sections } = followTarget(file, nameOfCommand(file, chosen) ?? chosen);
  const stored: Settings = Object.assign({}, file.shared.values, ...sections.map(({ values }) => values));
  const settings = { ...stored, ...options, target };
  // A feature that an option asks for wins over a file that turns it off.
  const without =
    "without" in options ? options.without : stored.without?.filter((it) => !options.features?.includes(it));
  return { ...settings, without, baseline: followBaseline(file, settings.baseline, target) };
}

/** A command that one entry alone runs is as good as its name. Without the entry, it would get another oracle. */
function nameOfCommand({ shared, targets }: SettingsFile, command: string | undefined): string | undefined {
  if (!command?.includes(FILE_PLACEHOLDER) || command === shared.values.target) return undefined;
  const [entry, ...others] = [...targets].filter(([, { values }]) => values.target === command);
  return others.length === 0 ? entry?.[0] : undefined;
}

/** An entry without a `target` stands for the default target, and a build that is its own baseline always passes. */
function followBaseline(file: SettingsFile, name: string | undefined, tested: string | undefined) {
  const { target, sections } = followTarget(file, name);
  const named = sections.at(-1);
  if (named && named.values.target === undefined && target === tested) {
    const problem = `the baseline "${name}" does not say which build to run; give it a "target" of its own`;
    throw file.tree.errorAt(named.node ?? { offset: 0 }, problem);
  }
  return target;
}

/** Falling back on descry's own runtime would pass without testing any of the user's targets. */
export function requireTarget({ tree, targets }: SettingsFile, { target }: Settings): void {
  if (target !== undefined || targets.size === 0) return;
  const names = [...targets.keys()].join(", ");
  throw new UsageError(`${tree.file} has no default "target". Set one, or give --target one of: ${names}`);
}

/** What to start for a name, and the sections that describe it, the most general first. */
export function followTarget(file: SettingsFile, name: string | undefined) {
  const sections: Section[] = [];
  let target = name;
  // Only the first name may be that of a built-in target, so that one section can still refer to the real one.
  while (target !== undefined && (sections.length === 0 || !isTargetSpec(target))) {
    const section = file.targets.get(target);
    if (!section) {
      if (isTargetSpec(target) || file.targets.size === 0) break;
      throw unknownTarget(file, target, sections[0]);
    }
    const next: string | undefined =
      section.values.target ?? (isTargetSpec(target) ? target : file.shared.values.target);
    if (next === undefined || sections.includes(section)) {
      const problem = `the target "${target}" does not say what to run; give it a "target" such as "${target} {file}"`;
      throw file.tree.errorAt(section.node ?? { offset: 0 }, problem);
    }
    sections.unshift(section);
    target = next;
  }
  return { target, sections };
}

/** Names of features are checked apart from the rest, since only a command that generates cases loads their table. */
export async function checkFeatures({ tree, shared, targets }: SettingsFile): Promise<void> {
  const { chosenFeatures } = await import("../campaign/chosen-features.js");
  for (const { values, nodes } of [shared, ...targets.values()]) {
    for (const name of ["features", "without"] as const) {
      try {
        chosenFeatures({ [name]: values[name] });
      } catch (error) {
        throw tree.errorAt(nodes.get(name) ?? { offset: 0 }, messageOf(error));
      }
    }
  }
}

function unknownTarget(
  { tree, shared, targets }: SettingsFile,
  name: string,
  from: Section | undefined,
): UsageError {
  const asCommand = `A command needs {file} where the script goes, as in '${name} {file}'.`;
  const others = [...targets].flatMap(([other, section]) => (section === from ? [] : other));
  const problem = `there is no target "${name}"`;
  const advice = others.length > 0 ? `${didYouMean(name, others)} ${asCommand}` : asCommand;
  const place = [shared, ...targets.values()]
    .flatMap(({ nodes }) => [nodes.get("target"), nodes.get("baseline")])
    .find((node) => node?.value === name);
  return place
    ? tree.errorAt(place, `${problem}. ${advice}`)
    : new UsageError(`${problem} in ${tree.file}. ${advice}`);
}
