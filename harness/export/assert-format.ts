import { compare } from "../../program/build.js";
import type { Block } from "../../program/syntax.js";
import { capturesFor } from "./captures.js";
import type { Drafter } from "./draft.js";
import { releaseStdout } from "./helpers.js";
import { joinSections, printSteps } from "./layout.js";
import { type Check, TestWriter } from "./test-writer.js";

/** A script of the case's own steps, with an `assert` on what each shows. */
export const assertDrafts: Drafter = function* (answers, strictness) {
  for (const capture of capturesFor(answers)) {
    const writer = new TestWriter(answers, capture, strictness);
    const steps = printSteps(writer.answers.map((answer) => writer.step(answer, spell)));
    const closing = capture === "stdout" ? releaseStdout(writer.names) : "";
    yield {
      source: joinSections([...writer.opening([]), steps, closing]),
      looseLines: [...writer.looseLines],
    };
  }
};

function spell(check: Check): Block {
  const { actual } = check;
  const message = actual.kind === "name" ? actual : undefined;
  if (check.kind === "equal")
    return [{ kind: "assert", test: compare(actual, "==", check.expected), message }];
  return [{ kind: "assert", test: check.kind === "none" ? compare(actual, "is", null) : actual, message }];
}
