import type { Execution, Halt } from "../../program/observation.js";
import { lastWords, linesNamedIn } from "../last-words.js";
import { readTranscripts, type Transcript } from "./records.js";
import type { ScriptOutcome } from "./runner.js";
import { type Place, placeOfLine, type Script, type ScriptStyle, scriptOf } from "./script.js";
import type { WrappedCase } from "./wrap.js";

const STDOUT_TAIL_LENGTH = 2000;
const MOST_HINTS = 30;
/** A script that is refused with fewer is not refused for its length. */
const STEPS_THAT_ANY_TARGET_HOLDS = 100;

/** How an interpreter ends when it has read a script and refuses it. A signal or a limit is something else. */
const ORDERLY_END = /^(exited with status|threw|the script ended with|stopped before)/;

export type RunScript = (script: Script) => Promise<ScriptOutcome>;

/** What came of one script. */
export interface Attempt {
  /** One for each case that it began. The last has a halt if the script ended badly. */
  readonly executions: readonly Execution[];
  readonly unclear: readonly number[];
  /** How it ended, if it began no case. */
  readonly refusal?: Halt;
  /** Where its refusal points, earliest first. These are only hints. */
  readonly suspects: readonly Place[];
  readonly isTainted: boolean;
}

export async function attempt(
  run: RunScript,
  cases: readonly WrappedCase[],
  style: ScriptStyle,
): Promise<Attempt> {
  const script = scriptOf(cases, style);
  const outcome = await run(script);
  const { transcripts, rest } = readTranscripts(script, outcome.printed);
  const haltAt = (line?: number): Halt => {
    // Some interpreters write their tracebacks to standard output.
    const stderr = outcome.halt?.stderr ?? outcome.stderr ?? rest.slice(-STDOUT_TAIL_LENGTH).trim();
    return {
      ...(outcome.halt ?? { kind: "crash", reason: "stopped before the end of the script" }),
      ...(line !== undefined && { line }),
      ...(stderr !== "" && { stderr }),
      script: script.text,
    };
  };
  const executionOf = ({ steps, isFinished, line }: Transcript, index: number): Execution => {
    if (!isFinished || (outcome.halt && index === transcripts.length - 1))
      return { steps, halt: haltAt(line) };
    return steps.at(-1)?.error?.exitStatus && outcome.stderr ? { steps, stderr: outcome.stderr } : { steps };
  };
  const refusal = transcripts.length === 0 ? haltAt() : undefined;
  const named = refusal ? linesNamedIn(`${refusal.stderr}\n${refusal.reason}`) : [];
  const hints = [...new Set(named)].sort((one, other) => one - other).slice(0, MOST_HINTS);
  return {
    executions: transcripts.map(executionOf),
    unclear: transcripts.flatMap(({ unclear }) => unclear),
    refusal,
    suspects: hints.flatMap((line) => placeOfLine(script, line) ?? []),
    isTainted: outcome.isTainted ?? false,
  };
}

/**
 * Runs one case in a script of its own, as often as it takes to tell what each step did. `isWrapperSound` spares the
 * run that would show that the target accepts a script with no steps.
 */
export async function runSingly(
  run: RunScript,
  wrapped: WrappedCase,
  isWrapperSound: boolean,
): Promise<Execution> {
  const { executions, refusal, suspects } = await runInDetail(run, wrapped);
  if (!refusal) return executions[0] ?? { steps: [] };
  return blameStep(run, wrapped, refusal, suspects[0]?.step, isWrapperSound);
}

async function runInDetail(run: RunScript, wrapped: WrappedCase): Promise<Attempt> {
  const detailed = new Set<number>();
  for (;;) {
    const result = await attempt(run, [wrapped], { detailed });
    if (result.unclear.length === 0) return result;
    for (const first of result.unclear) detailed.add(first);
  }
}

/** A target that cannot compile one step runs none. This finds the step, and keeps what those before it do. */
async function blameStep(
  run: RunScript,
  wrapped: WrappedCase,
  first: Halt,
  hint: number | undefined,
  isWrapperSound: boolean,
): Promise<Execution> {
  const runSteps = (from: number, to: number) =>
    runInDetail(run, {
      ...wrapped,
      preamble: wrapped.preamble.slice(from, to),
      steps: wrapped.steps.slice(from, to),
    });
  let [refusal, suspect] = [first, hint];
  let before: Execution = { steps: [] };
  // The first `accepted` steps run, and the first `refused` do not.
  let [accepted, refused] = [0, wrapped.steps.length];
  while (refused - accepted > 1) {
    // Two runs show whether a hint is right, where halving takes five or more.
    const hinted = suspect === undefined ? [] : [suspect, suspect + 1];
    const length = hinted.find((it) => it > accepted && it < refused) ?? Math.floor((accepted + refused) / 2);
    const result = await runSteps(0, length);
    if (result.refusal) [refused, refusal, suspect] = [length, result.refusal, result.suspects[0]?.step];
    else [accepted, before] = [length, result.executions[0] ?? before];
  }
  if (before.halt || before.steps.length < accepted) return before;

  const line = wrapped.steps[accepted]?.line;
  // With no step accepted, it may be the wrapper that the target refuses.
  if (accepted === 0 && !isWrapperSound && (await runSteps(0, 0)).refusal)
    return { steps: [], halt: { ...refusal, line } };
  if (accepted > STEPS_THAT_ANY_TARGET_HOLDS && !(await runSteps(accepted, refused)).refusal) {
    const reason = "the file is too long for this interpreter, with descry's wrapper around its steps";
    return { steps: before.steps, halt: { kind: "unsupported", reason, line } };
  }
  const isRejection = refusal.kind === "invalid" || ORDERLY_END.test(refusal.reason);
  const rejection = { kind: "invalid", reason: lastWords(refusal) ?? refusal.reason } as const;
  return { steps: before.steps, halt: { ...refusal, ...(isRejection && rejection), line } };
}
