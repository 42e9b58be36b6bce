// As in MicroPython's tests: a script, and beside it what CPython prints when it runs the script.

import { call, compare, statement, str } from "../../program/build.js";
import type { Block, Expression } from "../../program/syntax.js";
import { VALUE } from "../compare/step.js";
import { type Answer, isSilent, raisesByChance } from "./answers.js";
import { capturesFor } from "./captures.js";
import type { Draft, Drafter } from "./draft.js";
import { releaseStdout, show } from "./helpers.js";
import { joinSections, printSteps } from "./layout.js";
import { type Check, MESSAGE, OUTPUT, printedAlone, TestWriter } from "./test-writer.js";

/** Without it, a script that dies silently in its last step would print all that is expected of it. */
const LAST_LINE = "done";
/** Stands between two steps, so that output cannot move from one to the other unnoticed. */
const DIVIDER = "--";
/** A runner may translate line ends, and UTF-8 cannot hold half a surrogate pair. */
const UNFIT_FOR_FILE = /[\r\p{Cs}]/u;

export const expDrafts: Drafter = function* (answers, strictness) {
  const plain = new TestWriter(answers, "direct", strictness);
  if (plain.answers.every((answer) => isExact(plain, answer))) yield printingAsItIs(plain);
  for (const capture of capturesFor(answers))
    yield printingChecks(new TestWriter(answers, capture, strictness));
};

function isExact(writer: TestWriter, answer: Answer): boolean {
  const aspects = [OUTPUT, VALUE, ...(writer.checksMessage(answer) ? [MESSAGE] : [])];
  const isFit = (aspect: typeof OUTPUT) =>
    writer.expected(answer, aspect).kind === "exact" && !UNFIT_FOR_FILE.test(aspect(answer.observation));
  const hasCauseOrNotes = writer.wordingsOf(answer).length > 1;
  return !raisesByChance(answer) && !hasCauseOrNotes && aspects.every(isFit);
}

/** Nothing varies, so the steps print for themselves. */
function printingAsItIs(writer: TestWriter): Draft {
  const { names, answers } = writer;
  const print = (...values: Expression[]) => statement(call(names.builtIn("print"), ...values));
  const hooksPrint = (answer: Answer | undefined) =>
    answer !== undefined && !isSilent(answer) && !printsOneResult(answer);
  let expectedOutput = "";

  const steps = answers.map((answer, at): Block => {
    const { statement: step, observation } = answer;
    const { output, value, error } = observation;
    let written = step;
    expectedOutput += output;
    if (error) {
      const hasMessage = writer.checksMessage(answer);
      const message = hasMessage ? [writer.errorMessage()] : [];
      written = writer.catching(answer, [print(str("raises"), writer.errorName(), ...message)]);
      expectedOutput += `raises ${error.type}${hasMessage ? ` ${error.message}` : ""}\n`;
    } else if (step.kind === "expression" && !writer.isPrint(answer)) {
      written = print(call(names.builtIn("repr"), step.value));
      expectedOutput += `${value}\n`;
    }
    const next = answers[at + 1];
    if (!next || !(hooksPrint(answer) || hooksPrint(next))) return [written];
    expectedOutput += `${DIVIDER}\n`;
    return [written, print(str(DIVIDER))];
  });

  const body = printSteps([...steps, [print(str(LAST_LINE))]]);
  const source = joinSections([...writer.opening([]), body]);
  return { source, expectedOutput: `${expectedOutput}${LAST_LINE}\n`, looseLines: [] };
}

function printsOneResult({ statement: step, observation: { output, error } }: Answer): boolean {
  return printedAlone(step) !== undefined && !error && output.indexOf("\n") === output.length - 1;
}

/** Something varies, so the script checks its texts itself and prints the outcomes. */
function printingChecks(writer: TestWriter): Draft {
  const { names, capture } = writer;
  const printer = capture === "direct" ? names.builtIn("print") : names.own("show");
  let expectedOutput = "";
  const print = (value: Expression, text: string): Block => {
    expectedOutput += `${text}\n`;
    return [statement(call(printer, value))];
  };
  const spell = (check: Check): Block => {
    if (check.kind !== "equal") return print(check.actual, check.kind === "true" ? "True" : "None");
    const { actual, expected } = check;
    const isFit = expected.kind === "str" && !UNFIT_FOR_FILE.test(expected.value);
    return isFit ? print(actual, expected.value) : print(compare(actual, "==", expected), "True");
  };

  const body = printSteps([
    ...writer.answers.map((answer) => writer.step(answer, spell)),
    print(str(LAST_LINE), LAST_LINE),
  ]);
  const opening = writer.opening([], capture === "direct" ? [] : [show(names, capture)]);
  const source = joinSections([...opening, body, capture === "stdout" ? releaseStdout(names) : ""]);
  return { source, expectedOutput, looseLines: [...writer.looseLines] };
}
