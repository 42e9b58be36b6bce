import { preambleLength } from "../../oracle/wrapped/wrap.js";
import { assign, call, dot, list, statement, str, type Term, term } from "../../program/build.js";
import { printIndented, printStatement } from "../../program/print.js";
import type { Block, Expression, Statement } from "../../program/syntax.js";
import type { Strictness } from "../compare/comparison.js";
import { ANY_CALLABLE } from "../compare/reprs.js";
import { type Aspect, VALUE } from "../compare/step.js";
import { type Answer, isSilent, raisesByChance } from "./answers.js";
import { type ExpectedText, expectedText, gapFor } from "./expected-text.js";
import * as helpers from "./helpers.js";
import { verbatim } from "./layout.js";
import { Names } from "./names.js";

/** That `actual` has the value which CPython gave it. `subject` is a word for it, fit for a variable's name. */
export type Check = { readonly subject: string; readonly actual: Expression } & (
  | { readonly kind: "equal"; readonly expected: Expression }
  | { readonly kind: "true" | "none" }
);

/** A text of the caught exception, such as its message, and how a handler gets it. */
interface Wording {
  readonly subject: string;
  readonly actual: Expression;
  readonly aspect: Aspect;
}

export const OUTPUT: Aspect = ({ output }) => output;
const PRINTED_LINE: Aspect = ({ output }) => output.slice(0, -1);
export const MESSAGE: Aspect = ({ error }) => error?.message ?? "";
const CAUSE_TYPE: Aspect = ({ error }) => error?.cause?.type ?? "";
const CAUSE_MESSAGE: Aspect = ({ error }) => error?.cause?.message ?? "";
const NOTES: Aspect = ({ error }) => error?.notes?.join("\n") ?? "";
const MENTIONS_EXIT = /\b(?:exit|quit|SystemExit)\b/;
const BEYOND_EXCEPTION = /^(?:Base\w+|SystemExit|KeyboardInterrupt|GeneratorExit|CancelledError)$/;

/** Turns the steps of one case into statements with checks. Each format says how a check is spelt. */
export class TestWriter {
  readonly names: Names;
  /** The lines of the case at which more is left out than addresses and the wording of default reprs. */
  readonly looseLines = new Set<number>();
  /** A docstring and `__future__` imports, which must open the file. */
  readonly preamble: Block;
  readonly answers: readonly Answer[];
  readonly #gap: string;
  /** The steps in which a faulty implementation could reach an exit that CPython does not. */
  readonly #mayExit: ReadonlySet<Answer>;
  readonly #helpers = new Set<"matches" | "missing">();
  #matchesCallables = false;

  constructor(
    all: readonly Answer[],
    readonly capture: helpers.Capture,
    readonly strictness: Strictness,
  ) {
    const steps = all.map((answer) => answer.statement);
    this.names = new Names(steps);
    this.preamble = steps.slice(0, preambleLength({ steps }));
    this.answers = all.slice(this.preamble.length);
    this.#gap = gapFor(all);
    const firstExit = steps.findIndex((step) => MENTIONS_EXIT.test(printStatement(step)));
    const fromThere = firstExit < 0 ? [] : all.slice(firstExit);
    this.#mayExit = new Set(
      fromThere.filter(({ observation }) => observation.error?.exitStatus === undefined),
    );
  }

  /**
   * The step, and the checks on it as `spell` writes them. The last step is checked even if it shows nothing.
   * `prefix` starts the names of its variables.
   */
  step(answer: Answer, spell: (check: Check) => Block, prefix = ""): Block {
    const { observation, statement: step } = answer;
    const checking = (subject: string, actual: Expression, aspect: Aspect): Block => {
      const check = this.check(subject, actual, this.expected(answer, aspect));
      return check ? spell(check) : [statement(actual)];
    };
    const printed = this.capture === "direct" ? printedAlone(step) : undefined;
    const isLast = answer === this.answers.at(-1);

    let body: Block;
    if (raisesByChance(answer)) {
      this.looseLines.add(observation.line);
      body = [this.catching(answer, [])];
    } else if (observation.error || (isLast && step.kind !== "expression")) {
      const variable = (subject: string) => this.names.own(prefix + subject);
      const raised = variable("raised");
      const wordings = this.wordingsOf(answer);
      const subject = { subject: "raised", actual: term(raised) };
      const { type } = observation.error ?? {};
      body = [
        assign(raised, null),
        this.catching(answer, [
          assign(raised, this.errorName()),
          ...wordings.map(({ subject, actual }) => assign(variable(subject), actual)),
        ]),
        ...spell(
          type === undefined
            ? { ...subject, kind: "none" }
            : { ...subject, kind: "equal", expected: str(type) },
        ),
        ...wordings.flatMap(({ subject, aspect }) => checking(subject, term(variable(subject)), aspect)),
      ];
    } else if (printed) {
      body = checking("text", call(this.names.builtIn("str"), printed), PRINTED_LINE);
    } else if (step.kind === "expression" && !this.isPrint(answer)) {
      body = checking("value", call(this.names.builtIn("repr"), step.value), VALUE);
    } else {
      body = [step];
    }
    if (this.#mayExit.has(answer)) body = [this.#refusingExit(body)];
    if (this.capture === "direct" || !this.endsOutput(answer)) return body;
    return [...body, ...checking("output", call(this.names.own("output")), OUTPUT)];
  }

  /** Output is checked where it could otherwise move from one step to the next unnoticed. */
  endsOutput(answer: Answer): boolean {
    const next = this.answers[this.answers.indexOf(answer) + 1];
    return !next || !isSilent(answer) || !isSilent(next);
  }

  expected(answer: Answer, aspect: Aspect): ExpectedText {
    // How much is printed before the stack runs out depends on its size.
    const isCutShort =
      aspect === OUTPUT && !isSilent(answer) && answer.observation.error?.type === "RecursionError";
    const isOpen = isCutShort || (raisesByChance(answer) && !isSilent(answer));
    const expected: ExpectedText = isOpen
      ? { kind: "anything", isLoose: true }
      : expectedText(answer, aspect, this.strictness, this.#gap);
    if (expected.isLoose) this.looseLines.add(answer.observation.line);
    return expected;
  }

  check(subject: string, text: Expression, expected: ExpectedText): Check | undefined {
    const equal = (actual: Term, value: Term): Check => ({
      subject,
      kind: "equal",
      actual: term(actual),
      expected: term(value),
    });
    switch (expected.kind) {
      case "exact":
        return equal(text, str(expected.text));
      case "permutation": {
        const sorted = this.names.builtIn("sorted");
        return equal(call(sorted, text), call(sorted, str(expected.text)));
      }
      case "pattern":
        this.#matchesCallables ||= expected.text.includes(`<${ANY_CALLABLE}${this.#gap}`);
        return {
          subject: "matches",
          kind: "true",
          actual: call(this.#helper("matches"), text, str(expected.text)),
        };
      case "parts":
        return equal(call(this.#helper("missing"), text, list(...expected.parts.map(str))), list());
      case "anything":
        return undefined;
    }
  }

  /** Runs the step under a handler for whatever it raises. The `repr` of a value may raise too. */
  catching(answer: Answer, handler: Block): Statement {
    const { statement: step, observation } = answer;
    const needsRepr = step.kind === "expression" && !this.isPrint(answer);
    const body = [needsRepr ? statement(call(this.names.builtIn("repr"), step.value)) : step];
    const { type = "Exception" } = observation.error ?? {};
    const isPlain = !BEYOND_EXCEPTION.test(type) && !this.names.mayRebind(type);
    const caught = term(this.names.builtIn(isPlain ? "Exception" : "BaseException"));
    const name = handler.length > 0 ? this.names.own("error") : undefined;
    return {
      kind: "try",
      body,
      handlers: [{ type: caught, name, body: handler }],
      orElse: [],
      finalBody: [],
    };
  }

  /** By name, as descry compares it. `except TypeError` would let a subclass pass. */
  errorName(): Expression {
    return dot(call(this.names.builtIn("type"), this.names.own("error")), "__name__");
  }

  errorMessage(): Expression {
    return call(this.names.builtIn("str"), this.names.own("error"));
  }

  /** That of an exit is its status. That of a RecursionError says where the stack happened to end. */
  checksMessage({ observation: { error } }: Answer): boolean {
    if (!error || error.type === "RecursionError") return false;
    return this.strictness.messages || error.exitStatus !== undefined;
  }

  /** Not every implementation has `__cause__` and `__notes__`, so they are read only if CPython has set them. */
  wordingsOf(answer: Answer): Wording[] {
    if (!this.checksMessage(answer)) return [];
    const { names, strictness } = this;
    const { cause, notes } = (strictness.messages && answer.observation.error) || {};
    const wordings: Wording[] = [{ subject: "message", actual: this.errorMessage(), aspect: MESSAGE }];
    const error = names.own("error");
    if (cause) {
      const ofCause = (builtIn: string) => call(names.builtIn(builtIn), dot(error, "__cause__"));
      wordings.push(
        { subject: "cause", actual: dot(ofCause("type"), "__name__"), aspect: CAUSE_TYPE },
        { subject: "cause_message", actual: ofCause("str"), aspect: CAUSE_MESSAGE },
      );
    }
    if (notes) {
      const actual = call(dot(str("\n"), "join"), dot(error, "__notes__"));
      wordings.push({ subject: "notes", actual, aspect: NOTES });
    }
    return wordings;
  }

  isPrint({ statement: step }: Answer): boolean {
    return printCall(step) !== undefined && !this.names.mayRebind("print");
  }

  /** All that must come before the steps. Call it last, since it defines only what they have come to use. */
  opening(imports: readonly string[], definitions: readonly string[] = []): string[] {
    const { names, capture } = this;
    const all = [
      ...(this.#helpers.has("matches") ? [helpers.matches(names, this.#gap, this.#matchesCallables)] : []),
      ...(this.#helpers.has("missing") ? [helpers.missing(names)] : []),
      ...definitions,
      ...(capture === "print" ? [helpers.capturePrint(names)] : []),
      ...(capture === "stdout" ? [helpers.captureStdout(names)] : []),
    ];
    const modules = [...(capture === "stdout" ? ["sys"] : []), ...imports];
    const head = [
      this.preamble.map((step) => printIndented(step, "")),
      modules.map((module) => helpers.importAs(module, names)),
      [...names.aliases].map(([name, alias]) => `${alias} = ${name}`),
    ];
    return [head.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n"), ...all];
  }

  /** An exit with the status 0 would skip the remaining checks, and look like a pass. */
  #refusingExit(body: Block): Statement {
    const failure = verbatim(`raise ${this.names.builtIn("AssertionError")}("CPython does not exit here")`);
    const handler = { type: term(this.names.builtIn("SystemExit")), body: [failure] };
    return { kind: "try", body, handlers: [handler], orElse: [], finalBody: [] };
  }

  #helper(name: "matches" | "missing"): string {
    this.#helpers.add(name);
    return this.names.own(name);
  }
}

export function printCall(step: Statement) {
  const value = step.kind === "expression" ? step.value : undefined;
  return value?.kind === "call" && value.callee.kind === "name" && value.callee.name === "print"
    ? value
    : undefined;
}

/** The `value` of a step that is just `print(value)`. */
export function printedAlone(step: Statement): Expression | undefined {
  const { args: [only, other] = [], keywords = [] } = printCall(step) ?? {};
  return other || keywords.length > 0 || only?.kind === "starred" ? undefined : only;
}
