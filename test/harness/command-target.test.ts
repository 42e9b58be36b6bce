import { join } from "shlex";
import { expect, test } from "vitest";
import { minimise } from "../../harness/shrink/minimise.js";
import { PYTHON, scratchFolder } from "../oracle/support.js";
import { codeLines, failing, suiteJudge } from "./support.js";

const interpreter = scratchFolder().write(
  "interpreter.py",
  `import sys, time
script = open(sys.argv[1]).read()
if "@" in script:
    sys.exit("SyntaxError: no matrix multiplication here")
exec(script, {"__name__": "__main__", "oct": lambda *args: time.sleep(600)})
`,
);
const judge = await suiteJudge({ target: `${join([PYTHON, "-S", interpreter])} {file}`, timeout: 1 });

test("a step that the target cannot compile is the one that is blamed", async () => {
  const { failure } = await failing(judge, "a = 1", "a", "a + 1", "a @ a", "a + 2");
  expect(failure).toMatchObject({
    verdict: "crash",
    difference: { line: 4, halt: { side: "target", stderr: expect.stringContaining("no matrix") } },
  });
  expect(failure.actual.steps.map(({ value }) => value)).toEqual([undefined, "1", "2"]);
});

test("a hang shrinks", async () => {
  const { case: shrunk, failure } = await minimise(
    judge,
    await failing(judge, "class A: pass", "oct()", "A"),
  );
  expect(failure.verdict).toBe("timeout");
  expect(codeLines(shrunk.source)).toEqual(["oct()"]);
});
