import { printStatement } from "../../program/print.js";
import type { Program } from "../../program/syntax.js";
import type { PythonBuild } from "../../program/version.js";
import { LenientScript } from "../evaluator/lenient.js";
import type { ScriptOptions } from "../evaluator/script.js";
import type { Observer } from "../model/observer.js";
import { thread } from "../model/thread.js";
import type { Explanation } from "./explanation.js";
import { Recorder } from "./recorder.js";
import { Tracer } from "./tracer.js";

type Limits = Pick<ScriptOptions, "mostSteps" | "passedLimit">;

/**
 * Runs the program as far as the step that `line` belongs to, and records how that step was resolved. Earlier steps
 * that need what the runtime lacks are left out. Gives `undefined` if that step needs it too, or is never reached.
 */
export function explainStep(
  program: Program,
  { python, line, ...limits }: { python: PythonBuild; line: number } & Limits,
): Explanation | undefined {
  const index = program.steps.findLastIndex((step) => (step.line ?? 0) <= line);
  const step = program.steps[index];
  if (!step) return undefined;
  const script = new LenientScript(program, python, limits);
  const tracer = new Tracer();
  thread.observer = tracer;
  const skippedLines: number[] = [];
  for (const earlier of program.steps.slice(0, index)) {
    tracer.nextStep(earlier.line ?? 0, false);
    if (script.step(earlier).skipped) skippedLines.push(earlier.line ?? 0);
    if (script.hasExited) return undefined;
  }

  const recorder = new Recorder();
  tracer.nextStep(step.line ?? 0, true);
  thread.observer = both(recorder, tracer);
  const observation = script.step(step);
  thread.observer = undefined;
  if (observation.skipped) return undefined;
  return {
    line: observation.line,
    source: printStatement(step).trimEnd(),
    observation,
    events: recorder.events,
    isCutShort: recorder.isCutShort,
    classes: recorder.outlineClasses(),
    skippedLines,
    trace: tracer.finish(),
  };
}

/** An observer that tells both of each event. */
function both(...observers: [Observer, Observer]): Observer {
  const tell =
    (event: keyof Observer) =>
    (...args: unknown[]) => {
      for (const observer of observers) {
        const listener = observer[event];
        if (listener) Reflect.apply(listener, observer, args);
      }
    };
  return new Proxy(observers[0], { get: (_, event: keyof Observer) => tell(event) });
}
