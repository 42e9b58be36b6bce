import type { Conditions } from "../program/driver.js";
import { type Execution, isRunaway, ranOutOfMemory } from "../program/observation.js";

/** Signals that come from outside: an interpreter does not send them to itself. */
const OUTSIDE_SIGNAL = /SIG(KILL|TERM|INT|HUP)$/;
/** Signals that an interpreter brings on itself. */
const FATAL_SIGNAL = /SIG(SEGV|ABRT|BUS|ILL|FPE|TRAP)$/;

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
    const isUnrepeated = !second.halt && FATAL_SIGNAL.test(first.halt?.reason ?? "");
    return isUnrepeated ? { ...second, crashedAmongOthers: true } : second;
  };
  return attempt(conditions).then((first) => (needsSecondRun(first, conditions) ? again(first) : first));
}

function needsSecondRun({ steps, halt }: Execution, { alone, seconds }: Conditions): boolean {
  // Whoever sets a deadline of their own has chosen speed, and confirms later what matters.
  if (seconds !== undefined && (halt === undefined || isRunaway(halt))) return false;
  if (halt === undefined) return !alone && steps.some(ranOutOfMemory);
  if (halt.kind === "timeout") return true;
  return halt.kind === "crash" && (!alone || OUTSIDE_SIGNAL.test(halt.reason));
}
