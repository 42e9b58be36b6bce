import { imports, item, list, statement, term } from "../../program/build.js";
import { type Driver, runOne } from "../../program/driver.js";
import type { Halt } from "../../program/observation.js";
import { toCase } from "../../program/print.js";
import type { Statement } from "../../program/syntax.js";
import { withheldVariables } from "../environment.js";
import { lastWords, linesNamedIn } from "../last-words.js";
import { SetupError } from "../setup-error.js";
import { FILE_PLACEHOLDER } from "./spec.js";

const TRIVIAL = statement(term(42));
const numbersOf = (version: string) => statement(list(...[0, 1, 2].map((index) => item(version, index))));
/** Asked in the same run, since a start can be slow. These steps may well raise. */
const VERSION = [imports("sys"), numbersOf("sys.pypy_version_info"), numbersOf("sys.implementation.version")];

/**
 * Turns a target that runs nothing into one message, where a campaign would make it a finding for every case.
 * Gives the version of a command, if it tells.
 */
export async function selfTest(driver: Driver, spec: string): Promise<string | undefined> {
  const isCommand = spec.includes(FILE_PLACEHOLDER);
  const steps: Statement[] = isCommand ? [TRIVIAL, ...VERSION] : [TRIVIAL];
  const { steps: observed, halt } = await runOne(driver, toCase({ steps }, "generated"));
  const [first, ...versions] = observed;
  if (first?.value === "42") {
    return versions
      .map(({ value }) =>
        value
          ?.match(/^\[(\d+), (\d+), (\d+)\]$/)
          ?.slice(1)
          .join("."),
      )
      .find(Boolean);
  }
  const failure =
    halt && !first ? describeHalt(halt) : `evaluated 42 to ${JSON.stringify(first?.error ?? first?.value)}`;
  const [withheld] = isCommand ? withheldVariables() : [];
  const advice = withheld
    ? `. Targets do not get your ${withheld}; if this one needs it, start the command with: env ${withheld}=…`
    : "";
  throw new SetupError(
    `the target '${spec}' cannot run a trivial script: it ${failure}${advice}`,
    listing(halt),
  );
}

function describeHalt(halt: Halt): string {
  const cause = lastWords(halt);
  return `${halt.reason.replace(/^killed/, "was killed")}${cause ? ` (${cause})` : ""}`;
}

/** The script with its lines numbered, and an arrow at the one that the target's message names. */
function listing({ script, stderr = "" }: Partial<Halt> = {}): string[] {
  if (script === undefined) return [];
  const lines = script.trimEnd().split("\n");
  const named = linesNamedIn(stderr).at(-1);
  const culprit = named && lines[named - 1];
  return [
    ...(stderr.trim() ? ["It said:", ...stderr.trimEnd().split("\n")] : []),
    "The script:",
    ...lines.map((line, at) => `${at + 1 === named ? ">" : " "} ${`${at + 1}`.padStart(2)}  ${line}`),
    ...(culprit ? [`It failed at line ${named}: ${culprit.trim()}`] : []),
  ];
}
