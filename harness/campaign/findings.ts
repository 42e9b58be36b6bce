import { featuresOf } from "../../generators/features.js";
import { unlessAborted } from "../abort.js";
import { groupBy } from "../collections.js";
import { summariseExplanation } from "../explain/format.js";
import { bySeverity, severityOf } from "../explain/severity.js";
import { titleOf } from "../explain/title.js";
import { replayCommand } from "../judge/command-line.js";
import type { Judge } from "../judge/judge.js";
import { confirmTogether, unconfirmed, type WrittenUp, writeUp } from "../shrink/confirm.js";
import { type MinimiseOptions, minimise, unshrunk } from "../shrink/minimise.js";
import { nameFor, needsOf, upTo } from "../shrink/needs.js";
import { findLeak } from "./leak.js";
import type { Recipe } from "./plan.js";
import type { Finding } from "./result.js";
import type { Fault } from "./triage.js";

/** Each candidate of a leak needs a process of its own. */
const RUNS_PER_LEAK = 300;
const MOST_CONFIRMED_ALONE = 6;
const GROUP_SIZE = 16;

interface Context {
  readonly judge: Judge;
  readonly recipe: Recipe;
  readonly shrink: boolean;
  minimising(failing: Fault["original"]): MinimiseOptions;
}

type Confirmed = Fault & WrittenUp & { readonly isLeak?: true };

/** Confirms each new fault and writes it up for a person. The findings have no files yet, unless they are known. */
export async function findingsOf(faults: readonly Fault[], context: Context): Promise<Finding[]> {
  const together = await confirmInGroups(faults, context);
  const all = await Promise.all(faults.map((fault) => together.get(fault) ?? confirm(fault, context)));
  const isFlaky = ({ known, example }: Confirmed) => !known && example.shrinking === "flaky";
  const confirmed = [
    ...all.filter((fault) => !isFlaky(fault)),
    ...(await explainFlaky(all.filter(isFlaky), context)),
  ];

  const names = new Set<string>();
  const uniqueName = (fault: Confirmed): string => {
    const stem = stemOf(fault);
    let name = stem;
    for (let number = 2; names.has(name); number++) name = `${stem}-${number}`;
    names.add(name);
    return name;
  };
  const ordered = confirmed.sort((one, other) => firstRunOf(one) - firstRunOf(other));
  const findings = await Promise.all(ordered.map((fault) => findingOf(fault, uniqueName(fault), context)));
  return findings.sort((one, other) => Number(one.known) - Number(other.known) || bySeverity(one, other));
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
      example.shrinking !== "flaky" && !example.failure.difference.halt && !original.isBehindOldFaults,
  );
  const options = minimising(first.original);
  const groups = groupBy([...sharing.entries()], ([index]) => Math.floor(index / GROUP_SIZE));
  const confirmations = groups.map(async (group) => {
    const examples = group.map(([, { example }]) => example);
    const written = await unlessAborted(options.signal, () => confirmTogether(judge, examples, options));
    // One that fails to hold casts doubt on its neighbours.
    if (!written?.every(Boolean)) return [];
    return group.map(([, fault], at) => [fault, { ...fault, ...written[at] } as Confirmed] as const);
  });
  return new Map((await Promise.all(confirmations)).flat());
}

async function confirm(fault: Fault, { judge, minimising }: Context): Promise<Confirmed> {
  const { known, original, example } = fault;
  if (known) return { ...fault, file: { source: known.source, difference: known.failure.difference } };
  if (original.isBehindOldFaults) return { ...fault, ...unconfirmed(judge, example) };
  return {
    ...fault,
    ...(await writeUp(judge, original, example, { ...minimising(original), isEnough: undefined })),
  };
}

/** One leak makes every later case of its process fail, each in its own way. So they are all one finding. */
async function explainFlaky(flaky: readonly Confirmed[], context: Context): Promise<Confirmed[]> {
  const [first] = flaky.toSorted((one, other) => firstRunOf(one) - firstRunOf(other));
  if (!first) return [];
  const { judge, recipe, shrink, minimising } = context;
  const runs = new Set(flaky.flatMap((fault) => [...fault.runs]));
  const options = { ...minimising(first.original), isEnough: undefined, alone: true, budget: RUNS_PER_LEAK };
  const leak = await unlessAborted(options.signal, () => findLeak(judge, recipe, first.original, options));
  if (!leak) return [{ ...first, key: "flaky", runs }];
  const shrunk = shrink ? await minimise(judge, leak, options) : undefined;
  // The earlier cases may differ too, and the shrinker follows only a first difference.
  const isShrunk = shrunk && shrunk.shrinking !== "flaky";
  const written = isShrunk
    ? await writeUp(judge, leak, shrunk, options)
    : unconfirmed(judge, unshrunk(leak, "partial"));
  return [{ ...first, ...written, key: "leak", runs, isLeak: true }];
}

async function findingOf(
  fault: Confirmed,
  name: string,
  { judge, recipe, minimising }: Context,
): Promise<Finding> {
  const {
    key,
    example,
    file: { source, difference },
    known,
    missingFeature,
    isLeak,
  } = fault;
  const { case: testCase, failure } = known ?? example;
  const program = upTo(testCase.program, failure.difference);
  const line = testCase.program.steps[failure.difference.step]?.line;
  const isExplained =
    line !== undefined && failure.verdict !== "timeout" && failure.difference.parting !== "syntax";
  const { signal } = minimising(fault.original);
  const explanation = isExplained
    ? await unlessAborted(signal, () => judge.explain(testCase, line))
    : undefined;
  const file = known?.file ?? null;
  const severity = severityOf(difference);
  return {
    title: titleOf(difference),
    severity: missingFeature && severity !== "crash" ? "missing-feature" : severity,
    rule: failure.rules?.findLast((rule) => !rule.endsWith("(built-in)")),
    variants: [],
    file,
    count: fault.runs.size,
    firstRun: firstRunOf(fault),
    known: known !== undefined,
    reason: known?.reason,
    key,
    name,
    verdict: failure.verdict,
    source,
    difference,
    shrinking: known ? "complete" : example.shrinking,
    regression: fault.original.isRegression || undefined,
    leak: isLeak,
    needs: [...needsOf(program)].sort(),
    features: missingFeature ? [missingFeature] : [...featuresOf(program)],
    missingFeature,
    explanation: explanation ? summariseExplanation(explanation) : [],
    seed: recipe.seed,
    replay: replayCommand(judge, file ?? `${name}.py`),
  };
}

function stemOf({ missingFeature, isLeak, known, example }: Confirmed): string {
  if (missingFeature) return `lacks-${missingFeature}`;
  const { case: testCase, failure } = known ?? example;
  return isLeak ? "state-leaks-between-cases" : nameFor(testCase.program, failure.difference);
}

/** 0 stands for the probes, which come before any case. */
function firstRunOf({ runs }: Fault): number {
  return runs.size === 0 ? 0 : [...runs].reduce((least, run) => Math.min(least, run));
}
