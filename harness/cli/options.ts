import { type Command, InvalidArgumentError, Option } from "commander";
import { UsageError } from "../errors.js";
import type { Kind } from "../settings/kinds.js";
import {
  hasSettingsFile,
  optionName,
  SETTINGS_FILE,
  type SettingName,
  type Settings,
  settingNamed,
} from "../settings/schema.js";
import { notify } from "./output.js";

export const ORACLE = ["python", "timeout", "json"] as const;
export const COMPARISON = [...ORACLE, "target", "targetName", "messages", "privateDetails", "jobs"] as const;
export const GENERATION = ["runs", "seed", "shard", "features", "without", "includeAvoided", "hot"] as const;

export type JsonFlag = Settings<"json">;
export type ComparisonFlags = Settings<(typeof COMPARISON)[number]>;
export type GenerationFlags = Settings<(typeof GENERATION)[number]>;

/** A setting by its name, or with what one command says differently about it. */
type Use = SettingName | Variation;

interface Variation {
  readonly name: SettingName;
  readonly help?: string;
  /** The command has no default for it. */
  readonly isRequired?: boolean;
  readonly conflicts?: SettingName;
}

/** Gives a command these options. Its action gets them with the settings file filled in beneath. */
export function withSettings(command: Command, uses: readonly Use[]): Command {
  const variations = uses.map(toVariation);
  return withOptions(command, uses)
    .option("--no-config", `ignore ${SETTINGS_FILE}`)
    .hook("preAction", async () => {
      const settings = await settingsFor(
        command,
        variations.map(({ name }) => name),
      );
      for (const { name, isRequired } of variations) {
        const value = settings[name] ?? settingNamed(name).commandDefault;
        if (isRequired && value === undefined)
          throw new UsageError(`required option '${flagsOf(name)}' not specified`);
        command.setOptionValue(name, value);
      }
    });
}

/** Gives a command these options, and leaves the settings file to it. */
export function withOptions(command: Command, uses: readonly Use[]): Command {
  for (const variation of uses.map(toVariation)) {
    const { name, conflicts } = variation;
    const setting = settingNamed(name);
    const help = helpFor(variation);
    const option = new Option(flagsOf(name), help).hideHelp(setting.default === true);
    if (setting.argument) option.argParser(parserOf(setting.kind));
    command.addOption(conflicts ? option.conflicts(conflicts) : option);
    // Whatever the file can set, an option can unset.
    if (!setting.isForOneRun) {
      command.addOption(new Option(`--no-${optionName(name)}`, help).hideHelp(setting.default !== true));
    }
  }
  return command;
}

/** The options that were given, with `undefined` for a value that `--no-NAME` has unset. */
export function givenOptions(command: Command): Settings {
  const { config: _, ...options } = command.opts();
  const isUnset = (name: string) => options[name] === false && settingNamed(name as SettingName).argument;
  return Object.fromEntries(
    Object.keys(options).map((name) => [name, isUnset(name) ? undefined : options[name]]),
  );
}

export function withExamples(command: Command, examples: readonly string[]): Command {
  return command.addHelpText("after", `\nExamples:\n${examples.map((line) => `  ${line}`).join("\n")}`);
}

/** Reads an option's text for commander. A list adds to earlier uses of the same option. */
export function parserOf<Value>({
  fromText,
  advice,
}: Kind<Value>): (text: string, earlier?: unknown) => Value {
  return (text, earlier) => {
    const value = fromText(Array.isArray(earlier) ? [...earlier, text].join() : text);
    if (value === undefined) throw new InvalidArgumentError(advice);
    return value;
  };
}

async function settingsFor(command: Command, names: readonly SettingName[]): Promise<Settings> {
  const options = givenOptions(command);
  if (!command.getOptionValue("config") || !hasSettingsFile()) return options;
  const [{ readSettingsFile }, { checkFeatures, requireTarget, resolveSettings }] = await Promise.all([
    import("../settings/file.js"),
    import("../settings/resolve.js"),
  ]);
  const file = readSettingsFile();
  if (names.includes("features")) await checkFeatures(file);
  const settings = resolveSettings(file, options);
  // `export` takes a target, but does not run it.
  if (names.includes("target") && !names.includes("format")) requireTarget(file, settings);
  if (names.includes("baseline") && settings.baseline !== undefined && settings.baseline === settings.target)
    notify(
      "The baseline is the target itself, so this run excuses every difference. To see them, give --no-baseline.",
    );
  return settings;
}

function toVariation(use: Use): Variation {
  return typeof use === "string" ? { name: use } : use;
}

function flagsOf(name: SettingName): string {
  const { argument } = settingNamed(name);
  return `--${optionName(name)}${argument ? ` ${argument}` : ""}`;
}

function helpFor({ name, help, isRequired }: Variation): string {
  const setting = settingNamed(name);
  const fallback = setting.argument && !isRequired ? (setting.commandDefault ?? setting.default) : undefined;
  return (help ?? setting.help) + (fallback === undefined ? "" : ` (default: ${fallback})`);
}
