// A class that is defined in a method has another `__qualname__`, and names are mangled there. So the steps stay at
// the top of the module, and only the last ones move into the test method, if they mean the same in it.

import { assignedNames, boundNames } from "../../program/bindings.js";
import { assign, call, statement, term } from "../../program/build.js";
import { printProgram, printStatement } from "../../program/print.js";
import type { Block, Statement } from "../../program/syntax.js";
import { someNode } from "../../program/walk.js";
import { UsageError } from "../errors.js";
import { capturesFor } from "./captures.js";
import type { Draft, Drafter } from "./draft.js";
import { releaseStdout } from "./helpers.js";
import { joinSections, printSteps, verbatim } from "./layout.js";
import { type Check, TestWriter } from "./test-writer.js";

const METHOD_INDENT = " ".repeat(8);
const SIMPLE_KINDS = new Set(["expression", "assign", "augmentedAssign", "delete", "raise", "assert"]);
const SCOPE_KINDS = new Set(["lambda", "named", "comprehension", "dictComprehension", "opaqueExpression"]);
const SEES_ITS_SCOPE =
  /(?<![.\w])(?:self|__class__|locals|eval|exec)\b|\b(?:super|vars|dir)\(\)|_getframe|currentframe/;
const PRIVATE_NAME = /(?<![\p{L}\p{N}_])__[\p{L}\p{N}_]*(?<!__)(?![\p{L}\p{N}_])/u;
/** A runner that looks for tests among the module's objects calls these. */
const HOOKS_OF_INSPECTION = /\b__(?:getattr|getattribute|class)__\b/;

export const unittestDrafts: Drafter = function* (answers, strictness, name) {
  // Its own `unittest.main()` would start the whole suite again, from inside one test.
  if (
    /\bunittest\.main\(|from unittest import .*\bmain\b/.test(
      printProgram({ steps: answers.map((it) => it.statement) }),
    )
  ) {
    throw new UsageError("it runs unittest itself, so it can join a suite as it is");
  }
  for (const capture of capturesFor(answers)) {
    for (const isSetApart of [false, true])
      yield draft(new TestWriter(answers, capture, strictness), name, isSetApart);
  }
};

/** `isSetApart` runs every step under the name `__main__`, and leaves none of the case's objects for a runner to see. */
function draft(writer: TestWriter, name: string, isSetApart: boolean): Draft {
  const { names, answers, capture } = writer;
  const steps = answers.map((answer) => answer.statement);
  const mayBeDisturbed = capture !== "direct" && HOOKS_OF_INSPECTION.test(printProgram({ steps }));
  const staysWhole = isSetApart || capture === "stdout" || mayBeDisturbed;
  const firstMoved = staysWhole ? steps.length : steps.findLastIndex((step) => !canMove(step)) + 1;

  const recorded: Statement[] = [];
  const atTop = answers.slice(0, firstMoved).map((answer, at) => {
    const prefix = `step_${at + 1}_`;
    const record = (check: Check): Block => {
      const isKept = check.actual.kind === "name";
      const variable = isKept ? check.actual : term(names.own(prefix + check.subject));
      recorded.push(...spell({ ...check, actual: variable }));
      return isKept ? [] : [assign(variable, check.actual)];
    };
    return writer.step(answer, record, prefix);
  });
  const moved = answers.slice(firstMoved).map((answer) => writer.step(answer, spell));

  const [before, after] = isSetApart ? settingApart(writer, steps) : [[], []];
  const top =
    capture === "stdout"
      ? `try:\n${printSteps([before, ...atTop, after], "    ")}\nfinally:\n    ${releaseStdout(names)}`
      : printSteps([before, ...atTop, after]);
  const unittest = names.own("unittest");
  const words = name.split("_").map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  const testClass = `class ${names.own(`Test${words.join("")}`)}(${unittest}.TestCase):
    def test_${name}(self):
${printSteps([recorded, ...moved], METHOD_INDENT) || `${METHOD_INDENT}pass`}`;
  const main = `if __name__ == "__main__":\n    ${unittest}.main()`;
  const source = joinSections([...writer.opening(["unittest"]), top, testClass, main]);
  return { source, looseLines: [...writer.looseLines] };
}

function settingApart({ names }: TestWriter, steps: Block): [before: Block, after: Block] {
  const kept = names.own("module_name");
  const bound = [...boundNames(steps)].filter((name) => name !== "*" && !/^__\w+__$/.test(name));
  const forgetting = `# A test runner inspects what it finds here, which would call the hooks.\n${bound.join(" = ")} = None`;
  return [
    [verbatim(`# The answers are those of a script.\n${kept}, __name__ = __name__, "__main__"`)],
    [verbatim(`__name__ = ${kept}`), ...(bound.length > 0 ? [verbatim(forgetting)] : [])],
  ];
}

function canMove(step: Statement): boolean {
  const text = printStatement(step);
  return (
    SIMPLE_KINDS.has(step.kind) &&
    assignedNames(step).length === 0 &&
    !someNode(step, ({ kind }) => SCOPE_KINDS.has(kind)) &&
    !SEES_ITS_SCOPE.test(text) &&
    !PRIVATE_NAME.test(text)
  );
}

function spell(check: Check): Block {
  if (check.kind === "equal") return [statement(call("self.assertEqual", check.actual, check.expected))];
  return [statement(call(check.kind === "true" ? "self.assertTrue" : "self.assertIsNone", check.actual))];
}
