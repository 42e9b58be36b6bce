import { type Observation, type RaisedError, UNPRINTABLE_MESSAGE } from "../../program/observation.js";
import type { Program, Statement } from "../../program/syntax.js";
import type { PythonBuild } from "../../program/version.js";
import { BuiltinsOnDemand } from "../library/modules.js";
import { session, startSession } from "../library/session.js";
import { shortName } from "../model/classes/names.js";
import { hasType, None, PyList, textOf, types } from "../model/core.js";
import { PyDict } from "../model/dict.js";
import { caught, type PyException } from "../model/errors.js";
import { followPython } from "../model/native/bootstrap.js";
import { UnknownText } from "../model/native/definitions.js";
import { repr, str } from "../model/protocols/text.js";
import { thread } from "../model/thread.js";
import { received } from "./exception-flow.js";
import "../values/all.js";
import { facts } from "../versions/facts.js";
import { analyse } from "./analysis.js";
import { docstringOf } from "./docstrings.js";
import { Environment, type Module } from "./environment.js";
import { evaluate } from "./expressions.js";
import { execute } from "./statements.js";

/** Statements, calls and items of iteration in one case. Generated cases need under a hundredth of it. */
const MOST_STEPS = 5_000_000;

/** One run of a program, a step at a time. Starting a script ends the one before it. */
export class Script {
  /** Whether a step has raised SystemExit. */
  hasExited = false;
  private readonly module: Module;
  /** Once a set's order has been stored somewhere, any later step may show it. */
  private hasStoredOrder = false;

  constructor(program: Program, python: PythonBuild) {
    followPython(python);
    startSession();
    thread.stepsLeft = MOST_STEPS;
    const globals = PyDict.of([
      ["__name__", "__main__"],
      ["__doc__", docstringOf(program.steps) ?? None],
      ["__package__", None],
      ["__loader__", None],
      ["__spec__", None],
      ...(facts.lazyAnnotations ? [] : [["__annotations__", new PyDict()] as const]),
      ["__builtins__", new BuiltinsOnDemand()],
      ["__file__", new UnknownText("__file__")],
    ]);
    this.module = { globals, quotesAnnotations: false, futureNames: [] };
  }

  /** Throws `Unsupported` or `LimitExceeded`, but never a Python exception. */
  step(statement: Statement): Observation {
    const { globals } = this.module;
    const env = new Environment(analyse(statement), this.module, globals, "", globals);
    env.line = statement.line;
    thread.instability = undefined;
    const outcome = env.run(() => this.outcomeOf(statement, env));
    const observation = { line: statement.line ?? 0, output: session.takeOutput(), ...outcome };

    this.hasStoredOrder ||= thread.instability === "order" && statement.kind !== "expression";
    const unstable =
      thread.instability ??
      (showsUnstableNumber(observation) ? "numbers" : this.hasStoredOrder ? "order" : undefined);
    return unstable ? { ...observation, unstable } : observation;
  }

  private outcomeOf(statement: Statement, env: Environment): Pick<Observation, "value" | "error"> {
    try {
      if (statement.kind === "expression") return { value: repr(evaluate(statement.value, env)) };
      execute(statement, env);
      return {};
    } catch (thrown) {
      const error = received(thrown);
      this.hasExited = hasType(error, types.SystemExit);
      return { error: describe(error) };
    }
  }
}

function showsUnstableNumber({ output, value, error }: Observation): boolean {
  if (thread.unstableNumbers.size === 0) return false;
  const numbers = `${output} ${value} ${error?.message}`.match(/-?\d+/g) ?? [];
  return numbers.some((digits) => thread.unstableNumbers.has(BigInt(digits)));
}

function describe(error: PyException): RaisedError {
  const summary = summarise(error);
  const cause = error.cause && summarise(error.cause);
  const listed = error.dict?.get("__notes__");
  const notes = listed instanceof PyList ? listed.items.flatMap((note) => textOf(note) ?? []) : [];
  return { ...summary, ...(cause && { cause }), ...(notes.length > 0 && { notes }) };
}

function summarise(error: PyException): { type: string; message: string } {
  const type = shortName(error.type);
  try {
    return { type, message: str(error) };
  } catch (thrown) {
    caught(thrown);
    return { type, message: UNPRINTABLE_MESSAGE };
  }
}
