#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { Command, CommanderError } from "commander";
import { SetupError } from "../../oracle/setup-error.js";
import { causeOf, messageOf, UsageError } from "../errors.js";
import { SETTINGS_FILE } from "../settings/schema.js";
import { EXIT, raiseStatus } from "../status.js";
import { VERSION } from "../version.js";
import { registerCorpus } from "./corpus-declarations.js";
import { registerCommands } from "./declarations.js";
import { withExamples } from "./options.js";
import { complain, indent, linesOf, notify } from "./output.js";

// The runtime is thousands of small functions. Inlining fewer of them ends its warm-up a quarter sooner.
setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
// A campaign keeps every core busy, so the collector's helper threads would only get in each other's way.
setFlagsFromString("--no-parallel-scavenge");
// Seeing cases wait for the oracle, V8 may decide for good that their objects live long. That costs a tenth.
setFlagsFromString("--no-allocation-site-pretenuring");

const descry = new Command("descry")
  .description("Checks an implementation of Python's object model against real CPython.")
  .version(VERSION)
  .exitOverride()
  .configureOutput({
    outputError: (text) =>
      complain(
        text
          .trim()
          .replace(/^error: /, "")
          .replaceAll("\n", " "),
      ),
  });

registerCommands(descry);
registerCorpus(descry);

withExamples(descry, [
  "descry init --target 'micropython {file}'    set up a project to test that implementation",
  "descry fuzz                                  test it, or without settings descry's own runtime",
  "descry shrink failing.py                     cut a failing file down to a few lines",
]).addHelpText(
  "after",
  `\nOptions can be kept in ${SETTINGS_FILE}. On the command line, --no-NAME unsets one.\n` +
    "Exit status: 0 if nothing is new, 1 for a difference, crash or timeout, 2 if descry could not tell.",
);

let isOutputLost = false;
process.stdout.on("error", (error) => {
  if (!isOutputLost) complain(`cannot write to standard output: ${causeOf(error)}`);
  isOutputLost = true;
});
// With standard error gone too, there is nowhere left to complain.
process.stderr.on("error", () => {});
process.on("exit", () => isOutputLost && raiseStatus(EXIT.couldNotJudge));

// Node's own status for an uncaught error is 1, which would read as a difference.
process.on("uncaughtException", (error) => {
  report(error);
  process.exit();
});

await descry.parseAsync().catch(report);

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return;
  } else if (error instanceof UsageError || error instanceof SetupError) {
    complain(error.message);
    if (error instanceof SetupError) for (const line of indent(error.details.flatMap(linesOf))) notify(line);
  } else {
    complain(`internal error: ${messageOf(error)} (set DESCRY_DEBUG=1 to see where)`);
    if (process.env.DESCRY_DEBUG && error instanceof Error) notify(`${error.stack}`);
  }
  raiseStatus(EXIT.couldNotJudge);
}
