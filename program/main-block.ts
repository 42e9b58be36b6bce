import { boundNames } from "./bindings.js";
import type { Case } from "./case.js";
import type { Expression, Statement, StatementOf } from "./syntax.js";

/** Makes the statements under `if __name__ == "__main__":` steps of their own, on the lines where they stand. */
export function openMainBlock(testCase: Case): Case {
  const { steps } = testCase.program;
  if (!steps.some(isMainBlock) || boundNames(steps).has("__name__")) return testCase;
  const opened = steps.flatMap((step) => (isMainBlock(step) ? step.body : step));
  return { ...testCase, program: { steps: opened }, asWritten: testCase.program };
}

/** The case with each such block as one step, which is how a corpus in format 1 counts them. */
export function closeMainBlock({ asWritten, ...testCase }: Case): Case {
  return { ...testCase, program: asWritten ?? testCase.program };
}

function isMainBlock(step: Statement): step is StatementOf<"if"> {
  if (step.kind !== "if" || step.test.kind !== "compare") return false;
  const [comparison, ...further] = step.test.comparisons;
  if (comparison?.operator !== "==" || further.length > 0) return false;
  const operands = [step.test.left, comparison.right];
  return operands.some(isModuleName) && operands.some(isMain);
}

const isModuleName = (operand: Expression) => operand.kind === "name" && operand.name === "__name__";
const isMain = (operand: Expression) => operand.kind === "str" && operand.value === "__main__";
