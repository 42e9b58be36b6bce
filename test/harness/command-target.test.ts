import { expect, onTestFinished, test } from "vitest";
import { openJudge } from "../../harness/judge/open.js";
import { probeFeatures } from "../../harness/probe/probe.js";
import { minimise } from "../../harness/shrink/minimise.js";
import { PYTHON } from "../oracle/support.js";
import { HANG, planted, rejecting, replacing } from "./planted.js";
import { codeLines, failing, suiteJudge } from "./support.js";

const judge = await suiteJudge({
  target: planted([rejecting("@"), replacing("oct", HANG)]).command,
  timeout: 0.5,
});

test("a step that the target cannot compile is the one that is blamed", async () => {
  const { failure } = await failing(judge, "a = 1", "a", "a + 1", "a @ a", "a + 2");
  expect(failure).toMatchObject({
    verdict: "differ",
    difference: {
      line: 4,
      parting: "syntax",
      halt: { side: "target", reason: "SyntaxError: not in this Python" },
    },
  });
  expect(failure.actual.steps.map(({ value }) => value)).toEqual([undefined, "1", "2"]);
});

test("a probe that hangs among others is blamed at its own step", async () => {
  const { command } = planted([replacing("vars", HANG)]);
  const hanging = await openJudge({ python: PYTHON, target: command, timeout: 0.3, jobs: 2 });
  const probed = await probeFeatures(hanging).finally(hanging.close);
  const { example } = probed.find(({ name }) => name === "vars") ?? {};
  const line = example?.failure.difference.line ?? 0;
  expect(example?.failure.verdict).toBe("timeout");
  expect(example?.case.source.split("\n")[line - 1]).toContain("vars(");
});

test("a hang shrinks", async () => {
  const { case: shrunk, failure } = await minimise(
    judge,
    await failing(judge, "class A: pass", "oct()", "A"),
  );
  expect(failure.verdict).toBe("timeout");
  expect(codeLines(shrunk.source)).toEqual(["oct()"]);
});

test("a flood that outlasts a candidate's deadline shrinks, and is still a flood", async () => {
  const flood = `time.sleep(1) or [print("x" * 100_000) for _ in iter(int, 1)]`;
  const flooding = await openJudge({ python: PYTHON, target: planted([replacing("oct", flood)]).command });
  onTestFinished(flooding.close);
  const { case: shrunk, failure } = await minimise(
    flooding,
    await failing(flooding, "class A: pass", "oct()"),
  );
  expect(codeLines(shrunk.source)).toEqual(["oct()"]);
  expect(failure).toMatchObject({
    verdict: "crash",
    difference: { halt: { reason: expect.stringContaining("printed more than") } },
  });
});
