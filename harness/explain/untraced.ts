import { printStatement } from "../../program/print.js";
import type { Program } from "../../program/syntax.js";
import type { Difference } from "../compare/comparison.js";
import { describeError } from "../compare/describe.js";
import { subjectOf } from "../compare/subject.js";
import { quotation } from "./circumstances.js";
import { untracedDeparture } from "./departure.js";
import type { Diagnosis } from "./diagnosis.js";
import { inOperation, titleOf } from "./title.js";

/** A case with more than this is far from shrunk, and most of what it uses is beside the point. */
const MOST_WORDS_IN_TITLE = 6;

const TIME_OF_DEATH =
  "Python leaves open when an object dies. For a fair comparison, call gc.collect() before looking.";

const inWords = new Intl.ListFormat("en-GB");

/** The diagnosis of a step that the runtime cannot follow. It goes by the libraries and the hooks that the case uses. */
export function diagnoseUntraced(program: Program, difference: Difference): Omit<Diagnosis, "severity"> {
  const steps = program.steps.slice(0, difference.step + 1);
  const step = steps[difference.step];
  const subject = subjectOf(program, steps);
  // With no library in it, this is what the runtime cannot follow.
  const awaitsDeath = subject.libraries.length === 0 && subject.details.includes("__del__");
  const { libraries, details } = awaitsDeath ? { libraries: ["__del__"], details: [] } : subject;
  if (!step || libraries.length === 0 || difference.parting === "syntax")
    return { title: titleOf(difference), explanation: [], suspects: [], traits: [] };

  const departure = untracedDeparture(program, difference);
  const where = quotation(printStatement(step)) ?? inOperation(difference);
  const words = [...libraries, ...details];
  const said = titleOf(difference, where, departure);
  const unsaid = words.filter((word) => !said.includes(word));
  const isTelling = unsaid.length > 0 && unsaid.length <= MOST_WORDS_IN_TITLE;
  return {
    title: titleOf(difference, isTelling ? `${where}, with ${inWords.format(unsaid)}` : where, departure),
    explanation: [
      `No rule is named, since descry's runtime cannot follow this case. It uses ${inWords.format(libraries)}.`,
      ...(awaitsDeath ? [TIME_OF_DEATH] : []),
    ],
    suspects: [words.join(" ")],
    traits: ownErrorOf(difference, libraries),
  };
}

/** Cases in which one module makes only the target raise, and in the very same words, show one fault. */
function ownErrorOf({ parting, actual }: Difference, libraries: readonly string[]): string[] {
  const modules = new Set(libraries.map((word) => word.replace(/\..*/, "")));
  return parting === "exception" && actual?.error?.message
    ? [`${[...modules]} ${describeError(actual.error)}`]
    : [];
}
