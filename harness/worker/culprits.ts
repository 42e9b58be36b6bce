import type { Case } from "../../program/case.js";
import type { CaseOptions } from "../judge/judge.js";
import { Round } from "./round.js";
import { crashedAmongOthers, type Run, type Sides } from "./sides.js";

/** A neighbour that hangs is only passed over, so it is not worth the whole timeout. */
const DEADLINE_SECONDS = 2;

/** A case that fails at its last step among others, and the cases that ran before it. */
export interface Victim extends Pick<CaseOptions, "failOn"> {
  readonly testCase: Case;
  readonly earlier: readonly Case[];
}

/** The earlier cases that make the victim fail. There are none if it fails without them, or passes after them all. */
export async function findCulprits(sides: Sides, victim: Victim): Promise<readonly Case[]> {
  return (await culpritsAmong(sides, { ...victim, earlier: [] })) ?? (await halve(sides, victim)) ?? [];
}

/** Halves the earlier cases for as long as one half is enough to make the victim fail. Gives nothing if it passes after them. */
async function halve(sides: Sides, victim: Victim): Promise<readonly Case[] | undefined> {
  const culprits = await culpritsAmong(sides, victim);
  if (!culprits || culprits.length < 2) return culprits;
  const middle = culprits.length >> 1;
  for (const earlier of [culprits.slice(middle), culprits.slice(0, middle)]) {
    const fewer = await halve(sides, { ...victim, earlier });
    if (fewer) return fewer;
  }
  return culprits;
}

/** The earlier cases that finish, if the victim fails after them in one process. Any other would end that process. */
async function culpritsAmong(sides: Sides, victim: Victim): Promise<readonly Case[] | undefined> {
  const { testCase, earlier, failOn } = victim;
  const step = testCase.program.steps.length - 1;
  const options = { failOn, from: step, together: true, seconds: DEADLINE_SECONDS };
  const runs = await Promise.all(sides.run([...earlier, testCase], options));
  const finishing = earlier.filter((_, at) => !endsProcess(runs[at]));
  if (finishing.length < earlier.length) return culpritsAmong(sides, { ...victim, earlier: finishing });
  const last = runs.at(-1);
  if (last && crashedAmongOthers(last)) return earlier;
  const failure = last && (await new Round(sides, testCase, last, options).verdict()).failure;
  return failure?.difference.step === step ? earlier : undefined;
}

function endsProcess(run: Run | undefined): boolean {
  return [run?.actual, run?.before].some((side) => side?.halt ?? side?.crashAmongOthers);
}
