import { basename } from "node:path";
import type { Feature } from "../../generators/features.js";
import { groupBy } from "../collections.js";
import type { Difference } from "../compare/comparison.js";
import { faultKey } from "../compare/fault.js";
import { familyIn } from "../compare/signature.js";
import { latestLibraries } from "../compare/subject.js";
import { inOrder } from "../judge/in-order.js";
import type { CaseOptions, Judge } from "../judge/judge.js";
import {
  type FailingCase,
  type Minimised,
  type MinimiseOptions,
  minimise,
  unshrunk,
} from "../shrink/minimise.js";
import type { FailingRun } from "../worker/batch.js";
import { type KnownDifference, KnownFaults } from "./known.js";
import { LACK_PREFIXES } from "./lacks.js";
import { flakyKey } from "./leak.js";
import type { Lack } from "./steering.js";
import type { Symptom } from "./symptoms.js";

const RUNS_PER_SHRINK = 1500;
const SHRINKS_AT_ONCE = 300;
/** There are no starts to share, and if time runs out, some finished shrinks are better than many begun. */
const HUNTING_SHRINKS_AT_ONCE = 4;
/** One family can stand for several faults, so a campaign with few families shrinks more of each. */
const SHRINKS_TO_SPARE = 40;
const MOST_FURTHER_SHRINKS = 8;

/** One fault of the target, as far as a campaign can tell. */
export interface Fault {
  /** Faults with the same key are one finding. */
  readonly key: string;
  readonly original: FailingCase & Partial<FailingRun>;
  readonly example: Minimised;
  /** The cases that showed it. None did, if a probe found it. */
  readonly runs: Set<number>;
  readonly missingFeature?: Feature;
  readonly known?: KnownDifference | undefined;
}

interface TriageOptions extends Pick<CaseOptions, "failOn"> {
  readonly known: readonly KnownDifference[];
  readonly shrink: boolean;
  /** Hot steps all look alike, so a hunt goes on shrinking while any failure has no likely cause. */
  readonly isHunt?: boolean | undefined;
  /** Stops all shrinking. What has not been shown to be known by then is new. */
  readonly signal: AbortSignal;
}

/**
 * Sorts the failures of a campaign into faults. A failure is known only if it shrinks to a known fault. It counts
 * towards a new one on less evidence, since the run then fails either way.
 *
 * The shrinks go in two waves, or more in a hunt. Those of a wave run side by side and never look at one another, so they share the
 * starts of a slow target, and the outcome depends on the seed alone.
 */
export class Triage {
  readonly #known: KnownFaults;
  readonly #faults = new Map<string, Fault>();
  /** The new faults that the failures of each family have shrunk to. */
  readonly #newByFamily = new Map<string, Fault[]>();

  constructor(
    private readonly judge: Judge,
    private readonly options: TriageOptions,
  ) {
    this.#known = new KnownFaults(options.known);
  }

  async sort(symptoms: readonly Symptom[], missing: readonly Lack[]): Promise<Fault[]> {
    const { shrink, signal } = this.options;
    if (shrink && symptoms.length + missing.length > 0) await this.#known.shrinkEntries(this.judge, signal);
    const lacks = Promise.all(missing.map((lack) => this.#lack(lack)));

    const families = groupBy(symptoms, familyOf);
    await Promise.all([this.#investigate(families.map(([first]) => first)), lacks]);
    const further = await this.#investigateFurther(families.map(([, ...others]) => others));
    for (const [, ...others] of families) {
      for (const symptom of others) if (!further.has(symptom)) this.#countWithoutShrinking(symptom);
    }
    return [...(await lacks), ...this.#faults.values()];
  }

  /** How to shrink a failure of this campaign. */
  minimising({ isRegression, case: testCase, failure }: Fault["original"]): MinimiseOptions {
    const { failOn, signal } = this.options;
    const isKnown: MinimiseOptions["isEnough"] = (...failing) => this.#known.find(...failing) !== undefined;
    const options = { failOn, signal, budget: RUNS_PER_SHRINK };
    if (this.#known.isEmpty) return options;
    if (!isRegression) return { ...options, isEnough: isKnown };
    // Keep a regression from shrinking into a known fault, which its reader has seen already.
    return isKnown(testCase, failure) ? options : { ...options, isAstray: isKnown };
  }

  /**
   * A missing feature is known if all its checks are, or if the corpus has the finding that it was missing. One
   * known check is no evidence, since the feature may have partly worked then. Nor is a crash ever covered by another.
   */
  async #lack({ name, example, failures }: Lack): Promise<Fault> {
    const shrunk = this.#known.isEmpty ? failures : await Promise.all(failures.map((it) => this.#shrink(it)));
    const entries = shrunk.map((it) => this.#known.find(it.case, it.failure));
    const worse = failures.find(({ failure }, at) => failure.verdict !== "differ" && !entries[at]);
    const original = worse ?? example;
    const isOfLack = new RegExp(`^(${Object.values(LACK_PREFIXES).join("|")})-${name}(-[\\da-f]{8})?\\.py$`);
    const own = shrunk
      .flatMap((it) => this.#known.findAll(it.case, it.failure))
      .find(({ file }) => isOfLack.test(basename(file)));
    const evidence = own ?? (entries.every(Boolean) ? entries[0] : undefined);
    const known = worse ? undefined : evidence;
    const fault = { key: `lacks ${name}`, missingFeature: name, runs: new Set<number>() };
    return { ...fault, original, example: unshrunk(original, "complete"), known };
  }

  /** Takes the other symptoms of each family, and gives those that it has shrunk. */
  async #investigateFurther(families: readonly Symptom[][]): Promise<Set<Symptom>> {
    const { isHunt, signal } = this.options;
    const spare = isHunt ? MOST_FURTHER_SHRINKS : Math.floor(SHRINKS_TO_SPARE / families.length);
    const share = Math.min(MOST_FURTHER_SHRINKS, spare);
    const done = new Set<Symptom>();
    for (;;) {
      const left = families.map((symptoms) => symptoms.filter((symptom) => !done.has(symptom)));
      const wave = left.flatMap((symptoms) => this.#stillToShrink(symptoms, share));
      for (const symptom of wave) done.add(symptom);
      await this.#investigate(wave);
      if (!isHunt || wave.length === 0 || signal.aborted) return done;
    }
  }

  /** Takes the other symptoms of one family. */
  #stillToShrink(symptoms: readonly Symptom[], most: number): Symptom[] {
    const [some] = symptoms;
    // With no new fault to count towards, each has to show that it is known.
    if (!some || !this.#newByFamily.has(familyOf(some))) return [...symptoms];
    if (!this.options.shrink || some.example.failure.verdict === "timeout") return [];
    // A campaign about something else spends no more on a fault of CPython.
    if (some.example.failure.difference.blame === "oracle" && !this.options.isHunt) return [];
    const unexplained = symptoms.filter(
      (symptom) => !this.#knownAsItIs(symptom) && !this.#likelyCause(symptom),
    );
    // A failure that did not repeat says nothing of the others.
    const count = this.#anyCause(some)?.example.shrinking === "flaky" ? Math.max(most, 2) : most;
    // Each signature has a turn before any has a second.
    const turns = groupBy(unexplained, ({ example }) => example.failure.difference.signature).flatMap(
      (alike) => [...alike.entries()],
    );
    return turns
      .sort(([one], [other]) => one - other)
      .slice(0, count)
      .map(([, symptom]) => symptom);
  }

  async #investigate(symptoms: readonly Symptom[]): Promise<void> {
    const atOnce = this.judge.testsCPython ? HUNTING_SHRINKS_AT_ONCE : SHRINKS_AT_ONCE;
    const shrink = async (symptom: Symptom) => ({ symptom, example: await this.#shrink(symptom.example) });
    for await (const { symptom, example } of inOrder(symptoms, atOnce, shrink)) {
      const known = symptom.isExcusable ? this.#known.find(example.case, example.failure) : undefined;
      const fault = this.#count(symptom, example, known);
      const family = familyOf(symptom);
      if (!known) this.#newByFamily.set(family, [...(this.#newByFamily.get(family) ?? []), fault]);
    }
  }

  #shrink(failing: Fault["original"]): Promise<Minimised> | Minimised {
    if (failing.earlier) return unshrunk(failing, "flaky");
    const options = this.minimising(failing);
    const isNeedless = !this.options.shrink || options.isEnough?.(failing.case, failing.failure);
    if (isNeedless || failing.isBehindOldFaults) return unshrunk(failing, "partial");
    return minimise(this.judge, failing, options);
  }

  #countWithoutShrinking(symptom: Symptom): void {
    const known = this.#knownAsItIs(symptom);
    const fault = known ? undefined : (this.#likelyCause(symptom) ?? this.#anyCause(symptom));
    if (fault) for (const run of symptom.runs) fault.runs.add(run);
    else this.#count(symptom, unshrunk(symptom.example, "partial"), known);
  }

  #knownAsItIs({ isExcusable, example }: Symptom): KnownDifference | undefined {
    return isExcusable ? this.#known.find(example.case, example.failure) : undefined;
  }

  /** A new fault of the same family, all of whose rules decide this step too. */
  #likelyCause(symptom: Symptom): Fault | undefined {
    const { rules = [] } = symptom.example.failure;
    return this.#newByFamily
      .get(familyOf(symptom))
      ?.find(
        ({ example }) =>
          example.shrinking !== "flaky" && example.failure.rules?.every((it) => rules.includes(it)),
      );
  }

  #anyCause(symptom: Symptom): Fault | undefined {
    const faults = this.#newByFamily.get(familyOf(symptom));
    return faults?.find(({ example }) => example.shrinking !== "flaky") ?? faults?.[0];
  }

  #count(symptom: Symptom, example: Minimised, known: KnownDifference | undefined): Fault {
    const identity =
      example.shrinking === "flaky"
        ? flakyKey(symptom.example)
        : faultKey(example.case.program, example.failure);
    const key = known ? `known ${known.file}` : identity;
    const fault = this.#faults.get(key) ?? {
      key,
      original: symptom.example,
      example,
      runs: new Set(),
      known,
    };
    this.#faults.set(key, fault);
    for (const run of symptom.runs) fault.runs.add(run);
    return fault;
  }
}

/** Steps that the runtime cannot follow look much alike, and are told apart by their library. */
function familyOf({ example: { case: testCase, failure, earlier } }: Symptom): string {
  if (earlier) return "shared halt";
  const { blame, signature, step } = failure.difference;
  const libraries = failure.rules || blame === "oracle" ? [] : latestLibraries(testCase.program, step);
  const errors = blame === "oracle" ? errorsPrinted(failure.difference) : [];
  return `${blame} ${familyIn(signature)} ${libraries} ${errors}`;
}

/** A hot loop prints what it catches. This gives the error, if any, in each side's first line that differs. */
function errorsPrinted({ expected, actual }: Difference): (string | undefined)[] {
  const [ours = [], theirs = []] = [expected, actual].map((side) => side?.output.split("\n"));
  const first = ours.findIndex((line, at) => line !== theirs[at]);
  return [ours, theirs].map((lines) => /\w+Error\b/.exec(lines[first] ?? "")?.[0]);
}
