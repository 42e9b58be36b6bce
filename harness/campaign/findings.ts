import { featuresOf, featuresOfRules } from "../../generators/features.js";
import { unlessAborted } from "../abort.js";
import { type Group, groupBy } from "../collections.js";
import type { Verdict } from "../compare/comparison.js";
import { diagnoseFailure, diagnoseFile } from "../explain/diagnosis.js";
import { nameOf } from "../explain/name.js";
import { replayCommand } from "../judge/command-line.js";
import type { Judge } from "../judge/judge.js";
import { confirmTogether, unconfirmed, type WrittenUp, writeUp, writeUpAsItIs } from "../shrink/confirm.js";
import { type MinimiseOptions, minimise, unshrunk } from "../shrink/minimise.js";
import { needsOf, upTo } from "../shrink/needs.js";
import { isExcused } from "../status.js";
import { ruleNameIn } from "../worker/rule-uses.js";
import { describeLack } from "./lacks.js";
import { findLeak, flakyKey } from "./leak.js";
import type { Recipe } from "./plan.js";
import { byRank, type Finding, type ShrunkCase } from "./result.js";
import type { Fault } from "./triage.js";
import { groupByFault } from "./variants.js";

/** Each candidate of a leak needs a process of its own. */
const RUNS_PER_LEAK = 300;
const MOST_CONFIRMED_ALONE = 6;
const GROUP_SIZE = 16;

const LEAK = {
  name: "state-leaks-between-cases",
  title: "The target lets one program change what a later one does in the same process",
};

const SHARED_HALTS: Partial<Record<Verdict, typeof LEAK>> = {
  crash: {
    name: "crash-after-other-cases",
    title: "The target crashes somewhere in this case, once others have run in the same process",
  },
  timeout: {
    name: "hang-after-other-cases",
    title: "The target hangs somewhere in this case, once others have run in the same process",
  },
};

interface Context {
  readonly judge: Judge;
  readonly recipe: Recipe;
  readonly shrink: boolean;
  minimising(failing: Fault["original"]): MinimiseOptions;
}

type CaseWithRuns = ShrunkCase & Pick<Fault, "runs">;
type Confirmed = Fault & WrittenUp & { readonly isLeak?: true };

/** Confirms each new case, writes it up for a person, and puts those of one fault together. The findings have no files yet, unless they are known. */
export async function findingsOf(faults: readonly Fault[], context: Context): Promise<Finding[]> {
  const together = await confirmInGroups(faults, context);
  const all = await Promise.all(faults.map((fault) => together.get(fault) ?? confirm(fault, context)));
  // No leak of the target's can make CPython contradict itself, and a probe cannot stand for the failures of cases.
  const isFlaky = ({ known, missingFeature, example }: Confirmed) =>
    !known &&
    !missingFeature &&
    example.shrinking === "flaky" &&
    example.failure.difference.blame === "target";
  const steady = all.filter((fault) => !isFlaky(fault));
  const kinds = groupBy(all.filter(isFlaky), ({ original }) => flakyKey(original));
  const flaky = (await Promise.all(kinds.map((kind) => explainFlaky(kind, context)))).flat();
  // Once some regressions have held up, the search confirms no more. One that does not repeat now was none.
  const isRegression = ({ original }: Confirmed) => original.isRegression;
  const isRefuted = (fault: Confirmed) =>
    isRegression(fault) && !fault.isLeak && !fault.original.earlier && steady.some(isRegression);
  const confirmed = [...steady, ...flaky.filter((fault) => !isRefuted(fault))];

  const cases = await Promise.all(confirmed.map((fault) => describeCase(fault, context)));
  const ranked = groupByFault(cases)
    .map(findingOf)
    .sort((one, other) => byRank(one, other) || other.count - one.count || one.firstRun - other.firstRun);
  return withUniqueNames(ranked, context.judge);
}

/** A start for each of hundreds of findings would take longer than the rest of the campaign. */
async function confirmInGroups(
  faults: readonly Fault[],
  { judge, minimising }: Context,
): Promise<Map<Fault, Confirmed>> {
  const fresh = faults.filter(({ known }) => !known);
  const [first] = fresh;
  if (!first || fresh.length <= MOST_CONFIRMED_ALONE) return new Map();
  const sharing = fresh.filter(
    ({ example, original }) =>
      example.shrinking !== "flaky" &&
      !example.failure.difference.halt &&
      example.failure.difference.blame === "target" &&
      !original.isBehindOldFaults,
  );
  const options = minimising(first.original);
  const confirmGroup = async (group: readonly Fault[]): Promise<[Fault, Confirmed][]> => {
    if (group.length < 2) return [];
    const examples = group.map(({ example }) => example);
    const written = await unlessAborted(options.signal, () => confirmTogether(judge, examples, options));
    const held = group.filter((_, at) => written?.[at]);
    // One that fails to hold casts doubt on its neighbours, until they have held without it.
    if (held.length < group.length) return confirmGroup(held);
    return group.map((fault, at) => [fault, { ...fault, ...written?.[at] } as Confirmed]);
  };
  const groups = groupBy([...sharing.entries()], ([index]) => Math.floor(index / GROUP_SIZE));
  const confirmations = groups.map((group) => confirmGroup(group.map(([, fault]) => fault)));
  return new Map((await Promise.all(confirmations)).flat());
}

async function confirm(fault: Fault, { judge, minimising }: Context): Promise<Confirmed> {
  const { known, original, example } = fault;
  if (known) return { ...fault, file: { source: known.source, difference: known.failure.difference } };
  if (original.isBehindOldFaults)
    return { ...fault, ...(await writeUpAsItIs(judge, example, minimising(original))) };
  return {
    ...fault,
    ...(await writeUp(judge, original, example, { ...minimising(original), isEnough: undefined })),
  };
}

/** One leak makes every later case of its process fail, each in its own way. So they are all one finding. */
async function explainFlaky(flaky: readonly Confirmed[], context: Context): Promise<Confirmed[]> {
  const [first] = flaky.toSorted(
    (one, other) => figuresOf(one.runs).firstRun - figuresOf(other.runs).firstRun,
  );
  if (!first) return [];
  const { judge, recipe, shrink, minimising } = context;
  const runs = new Set(flaky.flatMap((fault) => [...fault.runs]));
  const options = { ...minimising(first.original), isEnough: undefined, alone: true, budget: RUNS_PER_LEAK };
  const leak = await unlessAborted(options.signal, () => findLeak(judge, recipe, first.original, options));
  if (!leak) return [{ ...first, key: flakyKey(first.original), runs }];
  const shrunk = shrink ? await minimise(judge, leak, options) : undefined;
  // The earlier cases may differ too, and the shrinker follows only a first difference.
  const isShrunk = shrunk && shrunk.shrinking !== "flaky";
  const written = isShrunk
    ? await writeUp(judge, leak, shrunk, options)
    : unconfirmed(judge, unshrunk(leak, "partial"));
  return [{ ...first, ...written, key: "leak", runs, isLeak: true }];
}

async function describeCase(fault: Confirmed, context: Context): Promise<CaseWithRuns> {
  const { key, example, file, known, missingFeature, isLeak, runs } = fault;
  const { case: testCase, failure } = known ?? example;
  const program = upTo(testCase.program, failure.difference);
  const isSharedHalt = fault.original.earlier !== undefined;
  // A library may use a feature that the campaign has off, as `abc` changes the classes that it makes.
  const shownByRules = featuresOfRules(failure.rules?.map(ruleNameIn) ?? []).filter((it) =>
    context.recipe.features.includes(it),
  );
  // It goes by the file, so that `descry check` says the same of that.
  const diagnosis = await (known ? diagnoseFailure(context.judge, known) : diagnoseFile(context.judge, file));
  return {
    ...diagnosis,
    name: nameOf(diagnosis, failure.difference),
    ...(isSharedHalt && SHARED_HALTS[failure.verdict]),
    ...(isLeak && LEAK),
    ...(missingFeature && (await describeLack(missingFeature, example, context.judge.python))),
    file: known?.file ?? null,
    runs,
    ...figuresOf(runs),
    known: known !== undefined,
    reason: known?.reason,
    excused: (isExcused(failure.difference, context.judge) && !context.recipe.includeAvoided) || undefined,
    key,
    verdict: failure.verdict,
    source: file.source,
    difference: file.difference,
    shrinking: known ? "complete" : example.shrinking,
    regression: fault.original.isRegression || undefined,
    leak: isLeak ?? (isSharedHalt || undefined),
    needs: [...needsOf(program)].sort(),
    features: missingFeature ? [missingFeature] : [...new Set([...featuresOf(program), ...shownByRules])],
    missingFeature,
    seed: context.recipe.seed,
    replay: "",
  };
}

function findingOf(cases: Group<CaseWithRuns>): Finding {
  const [first, ...variants] = cases.map(({ runs, ...shrunk }) => shrunk) as Group<ShrunkCase>;
  if (variants.length === 0) return { ...first, variants };
  const own = { count: first.count, firstRun: first.firstRun };
  return { ...first, ...figuresOf(new Set(cases.flatMap(({ runs }) => [...runs]))), own, variants };
}

/** The files of a fault's variants sort next to its own. */
function withUniqueNames(findings: readonly Finding[], judge: Judge): Finding[] {
  const taken = new Set<string>();
  const named = <Shrunk extends ShrunkCase>(shrunk: Shrunk, stem: string): Shrunk => {
    let name = stem;
    for (let number = 2; taken.has(name); number++) name = `${stem}-${number}`;
    taken.add(name);
    return { ...shrunk, name, replay: replayCommand(judge, shrunk.file ?? `${name}.py`) };
  };
  return findings.map((finding) => {
    const first = named(finding, finding.name);
    return {
      ...first,
      variants: first.variants.map((it, at) => named(it, `${first.name}-variant-${at + 1}`)),
    };
  });
}

/** A `firstRun` of 0 stands for the probes, which come before any case. */
function figuresOf(runs: ReadonlySet<number>): Pick<ShrunkCase, "count" | "firstRun"> {
  return {
    count: runs.size,
    firstRun: runs.size === 0 ? 0 : [...runs].reduce((least, run) => Math.min(least, run)),
  };
}
