import { lstatSync } from "node:fs";
import { availableParallelism } from "node:os";
import { DEFAULT_TIMEOUT_SECONDS } from "../../oracle/limits.js";
import { RUNTIME } from "../../oracle/targets/spec.js";
import { RELEASES } from "../corpus/releases.js";
import { EXPORT_FORMATS } from "../export/draft.js";
import { type Kind, list, oneOf, onOrOff, orTrue, path, seconds, shard, text, wholeNumber } from "./kinds.js";

// Every command loads this table, so it is plain data: a validation library would add a fifth to a quick check.

export const SETTINGS_FILE = "descry.config.json";

/** A link that leads nowhere counts, so that it is reported and not passed over. */
export function hasSettingsFile(): boolean {
  return lstatSync(SETTINGS_FILE, { throwIfNoEntry: false }) !== undefined;
}

const MOST_JOBS = 256;

export interface Setting<Value = unknown> {
  readonly kind: Kind<Value>;
  /** What follows the option in help, such as `<n>`. A switch has none. */
  readonly argument?: string;
  readonly help: string;
  readonly default?: Value;
  /** Replaces `default` for the command line, which has the machine to itself. */
  readonly commandDefault?: Value;
  /** Kept out of the file, where it would quietly apply to every later run. */
  readonly isForOneRun?: boolean;
}

const target = text(
  "Give 'COMMAND {file}', brython, skulpt, a JavaScript module or a name from the settings.",
);
const featureNames = list("Give a list of features; 'descry features' names them.");

/** Each entry is a long option, a key of the settings file and, where the library takes it, an option there too. */
export const SETTINGS = {
  /** The oracle's executable. By default `python3` from PATH, or else Pyodide. */
  python: {
    kind: text("Give the name or path of an executable, such as python3.12."),
    argument: "<executable>",
    help: "the CPython to compare with (default: python3, or else Pyodide)",
  },
  target: {
    kind: target,
    argument: "<target>",
    help: "what to test: 'COMMAND {file}', brython[:DIR], skulpt[:DIR], a module, or a name from the settings",
    default: RUNTIME,
  },
  /** The target's name in results and in the corpus. */
  targetName: {
    kind: text("Give a name, such as mypython."),
    argument: "<name>",
    help: "the target's name in results and the corpus (default: its executable's name)",
  },
  baseline: {
    kind: target,
    argument: "<target>",
    help: "an earlier build of the target: fail only on what has become worse",
  },
  /** Seconds for one case on each side. */
  timeout: {
    kind: seconds,
    argument: "<seconds>",
    help: "the time that one case may take on each side",
    default: DEFAULT_TIMEOUT_SECONDS,
  },
  /** Compare exception messages too. The runtime is always held to them. */
  messages: { kind: onOrOff, help: "also compare exception messages", default: false },
  /** Compare CPython's private details too. The runtime is always held to them. */
  privateDetails: {
    kind: onOrOff,
    help: "also compare sizes, the keys of class dictionaries and default reprs",
    default: false,
  },
  /** The most cores to use. Further processes start only when work is waiting. */
  jobs: {
    kind: wholeNumber(1, MOST_JOBS),
    argument: "<n>",
    help: "how many cores to use",
    default: 1,
    commandDefault: availableParallelism(),
  },
  /** The most cases in one script. By default it adapts to the target. It changes no case's result. */
  batchSize: {
    kind: wholeNumber(1),
    argument: "<n>",
    help: "the most cases in one script (default: adapts to the target)",
  },
  json: { kind: onOrOff, help: "print one JSON document, and nothing else, on standard output" },

  runs: { kind: wholeNumber(1), argument: "<n>", help: "how many cases, across all shards", default: 1000 },
  time: { kind: seconds, argument: "<seconds>", help: "end after this long, probing and shrinking included" },
  seed: {
    kind: wholeNumber(Number.MIN_SAFE_INTEGER),
    argument: "<n>",
    help: "the same seed gives the same cases (default: a random seed)",
  },
  shard: { kind: shard, argument: "<i/n>", help: "take only part I of N of the cases, counting from 1" },
  features: {
    kind: featureNames,
    argument: "<names>",
    help: "use only these features (see: descry features)",
  },
  without: { kind: featureNames, argument: "<names>", help: "never use these features" },
  includeAvoided: { kind: onOrOff, help: "also generate what crashes, hangs or is wrong in CPython itself" },
  hot: {
    kind: onOrOff,
    help: "repeat steps until they are specialised or compiled (default: with --include-avoided)",
  },
  shrink: { kind: onOrOff, help: "report failing cases without shrinking them", default: true },
  out: {
    kind: path,
    argument: "<dir>",
    help: "where to write one shrunk file for each finding",
    default: "descry-findings",
  },
  corpus: {
    kind: path,
    argument: "<dir>",
    help: "the folder of stored cases and known differences",
    default: "descry-corpus",
  },
  save: {
    kind: onOrOff,
    help: "add new findings to the corpus, and record the campaign as a baseline for later runs",
  },

  budget: {
    kind: wholeNumber(1),
    argument: "<runs>",
    help: "print the best case so far after this many runs",
    default: 2000,
  },
  recorded: {
    kind: orTrue(text("Give a minor version, such as 3.12.", /^\d+\.\d+t?$/)),
    argument: "[version]",
    help: "compare with CPython's stored answers, for a version such as 3.12 (default: that of --python)",
  },
  junit: { kind: path, argument: "<file>", help: "write JUnit XML" },
  markdown: { kind: path, argument: "<file>", help: "write Markdown, such as a job summary" },
  html: { kind: path, argument: "<file>", help: "write one self-contained page" },
  format: {
    kind: oneOf(EXPORT_FORMATS),
    argument: "<format>",
    help: "assert, a plain script; unittest, a module; or exp, a script with its expected output",
    default: "assert" as const,
  },

  line: {
    kind: wholeNumber(1),
    argument: "<n>",
    help: "the step at this line (default: the first that differs, or the last)",
    isForOneRun: true,
  },
  mermaid: { kind: onOrOff, help: "draw the class hierarchy as a Mermaid diagram", isForOneRun: true },
  known: {
    kind: text("Say why the difference is expected."),
    argument: "<reason>",
    help: "accept the case's difference, for this target and Python version",
    isForOneRun: true,
  },
  releases: {
    kind: list(
      "Give releases such as 3.13.0, or ranges such as 3.13.0-3.13.4.",
      (ranges) => ranges.length > 0 && ranges.every((range) => RELEASES.test(range)),
    ),
    argument: "<list>",
    help: "expect it only on these patch releases, such as 3.13.0-3.13.4",
    isForOneRun: true,
  },
  name: {
    kind: text("Give a name, such as slots-are-ignored."),
    argument: "<name>",
    help: "a new entry's name (default: the file's name and a hash)",
    isForOneRun: true,
  },
  delete: { kind: onOrOff, help: "delete the redundant entries", isForOneRun: true },
  build: {
    kind: text("Give a shell command, such as make."),
    argument: "<command>",
    help: "the shell command that builds or installs the target in the workflow",
    isForOneRun: true,
  },
} satisfies Record<string, Setting>;

export type SettingName = keyof typeof SETTINGS;

type ValueOf<Entry> = Entry extends { readonly kind: Kind<infer Value> } ? Value : never;

type AllSettings = { readonly [Name in keyof typeof SETTINGS]?: ValueOf<(typeof SETTINGS)[Name]> };

export type Settings<Name extends SettingName = SettingName> = Pick<AllSettings, Name>;

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

export function settingNamed(name: SettingName): Setting {
  return SETTINGS[name];
}

/** The long option, without its dashes. */
export function optionName(name: SettingName): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
