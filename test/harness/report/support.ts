import type { CampaignResult, Finding } from "../../../harness/campaign/result.js";

/** Text that would act in HTML, XML or Markdown if any of them took it for its own. */
export const MARKUP =
  '</pre></td><script>document.title="run"</script><img src=x onerror="document.title=1"> ]]> &lt; | ``` [a](b)';

export function finding(fields: Partial<Finding> = {}): Finding {
  return {
    title: "The target gives a wrong result",
    severity: "wrong-result",
    variants: [],
    file: "out/fault.py",
    count: 2,
    firstRun: 5,
    known: false,
    key: "fault",
    name: "fault",
    verdict: "differ",
    source: "x = 1\nx\n",
    difference: {
      step: 1,
      line: 2,
      parting: "value",
      blame: "target",
      signature: "evaluate: value",
      expected: { line: 2, output: "", value: "1" },
      actual: { line: 2, output: "", value: "2" },
    },
    shrinking: "complete",
    needs: [],
    features: ["slots"],
    explanation: [],
    suspects: [],
    traits: [],
    seed: 1,
    replay: "descry check out/fault.py",
    ...fields,
  };
}

export function result(fields: Partial<CampaignResult> = {}): CampaignResult {
  return {
    oracle: "3.12.1",
    target: { name: "mypython", version: "1.0" },
    seed: 1,
    shard: { index: 1, count: 1 },
    runs: 10,
    steps: 100,
    judgedSteps: 90,
    agreedSteps: 80,
    raisedSteps: 10,
    steeredRound: [],
    turnedOff: [],
    seconds: 1,
    features: { slots: { cases: 4, failures: 0 } },
    rules: { reached: 3, unreached: 0 },
    score: { reached: { judged: 2, agreed: 1 }, unreached: { judged: 0, agreed: 0 } },
    findings: [],
    ...fields,
  };
}

/** Has `MARKUP` wherever a case, a target or a corpus chooses the text. */
export const RESULT_OF_MARKUP = result({
  target: { name: MARKUP, version: "\u0000\uffff" },
  features: { [MARKUP]: { cases: 1, failures: 1 } },
  rules: { [MARKUP]: 0 },
  score: { [MARKUP]: { judged: 2, agreed: 1 } },
  steeredRound: [`${MARKUP}!`],
  corpus: { entries: 1, problems: [{ file: MARKUP, message: MARKUP, status: 1 }] },
  findings: [false, true].map((known) =>
    finding({
      known,
      name: MARKUP,
      title: MARKUP,
      rule: MARKUP,
      variants: [finding({ name: MARKUP, title: MARKUP, source: `x = 1\nprint('${MARKUP}')\n` })],
      reason: `${MARKUP}\n# heading`,
      source: `A = type('${MARKUP}', (), {})\n'''\n\`\`\`\n'''\nprint(A)\n`,
      explanation: [MARKUP],
      replay: MARKUP,
      difference: {
        step: 2,
        line: 5,
        parting: "crash",
        blame: "target",
        signature: MARKUP,
        expected: {
          line: 5,
          output: `${MARKUP}\u001b[31m\ud800\n`,
          error: { type: MARKUP, message: MARKUP },
        },
        halt: { kind: "crash", side: "target", reason: MARKUP, stderr: MARKUP, script: MARKUP },
      },
    }),
  ),
});
