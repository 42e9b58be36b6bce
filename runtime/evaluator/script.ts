import { type Observation, type RaisedError, UNPRINTABLE_MESSAGE } from "../../program/observation.js";
import type { Program, Statement } from "../../program/syntax.js";
import type { PythonBuild } from "../../program/version.js";
import { BuiltinsOnDemand } from "../library/modules.js";
import { session, startSession } from "../library/session.js";
import { instanceDict } from "../model/attributes/instances.js";
import type { Choices } from "../model/choices.js";
import { shortName } from "../model/classes/names.js";
import { hasType, intOf, None, PyList, textOf, types } from "../model/core.js";
import { PyDict } from "../model/dict.js";
import { caught, type PyException } from "../model/errors.js";
import { setLimits } from "../model/limits.js";
import { followPython } from "../model/native/bootstrap.js";
import { UnknownText } from "../model/native/definitions.js";
import { repr, str } from "../model/protocols/text.js";
import { thread } from "../model/thread.js";
import { received } from "./exception-flow.js";
import "../values/all.js";
import { facts } from "../versions/facts.js";
import { analyse } from "./analysis.js";
import { setUpModuleAnnotations } from "./annotations.js";
import { docstringOf } from "./docstrings.js";
import { Environment, type Module } from "./environment.js";
import { evaluate } from "./expressions.js";
import { execute } from "./statements.js";

/** Statements, calls and items of iteration in one case. Generated cases need under a hundredth of it. */
export const MOST_STEPS = 12_000_000;

export interface ScriptOptions {
  readonly mostSteps?: number;
  readonly passedLimit?: () => string | undefined;
  readonly choices?: Choices;
}

/** One run of a program, a step at a time. Starting a script ends the one before it. */
export class Script {
  /** Whether a step has raised SystemExit. */
  hasExited = false;
  protected readonly module: Module;

  constructor(
    program: Program,
    python: PythonBuild,
    { mostSteps = MOST_STEPS, passedLimit, choices }: ScriptOptions = {},
  ) {
    followPython(python);
    startSession();
    setLimits(mostSteps, passedLimit);
    if (choices) thread.choices = choices;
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
    this.module = { globals, quotesAnnotations: false, annotatedSteps: 0, lackedNames: new Map() };
  }

  /** Throws `Unsupported`, but never a Python exception. */
  step(statement: Statement): Observation {
    const { globals, quotesAnnotations } = this.module;
    const env = new Environment(analyse(statement, quotesAnnotations), this.module, globals, "", globals);
    env.line = statement.line;
    const outcome = env.run(() => this.outcomeOf(statement, env));
    const [line, output] = [statement.line ?? 0, session.takeOutput()];
    if (outcome === undefined) return { line, output };
    return typeof outcome === "string" ? { line, output, value: outcome } : { line, output, error: outcome };
  }

  /** The `repr` of an expression's value, or what was raised. */
  private outcomeOf(statement: Statement, env: Environment): string | RaisedError | undefined {
    try {
      if (statement.kind === "expression") return repr(evaluate(statement.value, env));
      if (env.scope.hasAnnotations) setUpModuleAnnotations(env);
      execute(statement, env);
      return undefined;
    } catch (thrown) {
      const error = received(thrown);
      this.hasExited = hasType(error, types.SystemExit);
      return describe(error);
    }
  }
}

/** handle_system_exit, and then the low byte that a shell sees. */
function exitStatusOf({ fields: { code = None } }: PyException): number {
  const number = code === None ? 0n : (intOf(code) ?? 1n);
  // A number that overflows a C long becomes -1.
  return BigInt.asIntN(8 * facts.wordSize, number) === number ? Number(BigInt.asUintN(8, number)) : 255;
}

function describe(error: PyException): RaisedError {
  const summary = summarise(error);
  // The descriptors of BaseException refuse an exception whose `mro()` left it out, so no program can read more.
  if (!hasType(error, types.BaseException)) return summary;
  const cause = error.cause && summarise(error.cause);
  // Every driver looks for the notes in `__dict__`, which makes one, and `__reduce__` shows that.
  const listed = instanceDict(error)?.get("__notes__");
  const notes = listed instanceof PyList ? listed.items.flatMap((note) => textOf(note) ?? []) : [];
  const exit = hasType(error, types.SystemExit) && { exitStatus: exitStatusOf(error) };
  return { ...summary, ...exit, ...(cause && { cause }), ...(notes.length > 0 && { notes }) };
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
