import type { Conditions } from "../program/driver.js";
import { type Execution, isRunaway, ranOutOfMemory } from "../program/observation.js";

/** Signals that come from outside: an interpreter does not send them to itself. */
const OUTSIDE_SIGNAL = /SIG(KILL|TERM|INT|HUP)$/;

/**
 * The one rule for running a case again. A case that stops its process, or runs out of memory, may be paying for
 * an earlier case, a busy moment or a kill from outside. So it runs again alone, and only that run counts.
 */
export function withRetry(
  conditions: Conditions,
  attempt: (conditions: Conditions) => Promise<Execution>,
): Promise<Execution> {
  const again = async (first: Execution): Promise<Execution> => {
    const second = await attempt({ ...conditions, alone: true });
    return !second.halt && diedByItself(first) ? { ...second, crashAmongOthers: first.halt } : second;
  };
  return attempt(conditions).then((first) => (needsSecondRun(first, conditions) ? again(first) : first));
}

/** Not of a limit, which many cases may reach together, and not of a kill from outside. */
function diedByItself({ halt }: Execution): boolean {
  return halt?.kind === "crash" && !isRunaway(halt) && !OUTSIDE_SIGNAL.test(halt.reason);
}

function needsSecondRun({ steps, halt }: Execution, { alone, seconds }: Conditions): boolean {
  // Whoever sets a deadline of their own has chosen speed, and confirms later what matters.
  if (seconds !== undefined && (halt === undefined || isRunaway(halt))) return false;
  if (halt === undefined) return !alone && steps.some(ranOutOfMemory);
  if (halt.kind === "timeout") return true;
  return halt.kind === "crash" && (!alone || OUTSIDE_SIGNAL.test(halt.reason));
}
