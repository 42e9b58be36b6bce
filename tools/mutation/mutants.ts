/** Stryker's mutants of the object model. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import {
  type File,
  Instrumenter,
  type InstrumenterOptions,
  type InstrumentResult,
} from "@stryker-mutator/instrumenter";
import { inCheckout } from "../checkout.js";

const MODEL = inCheckout("runtime/model");

type StrykerMutant = InstrumentResult["mutants"][number];
type Ignorer = InstrumenterOptions["ignorers"][number];
type Logger = ConstructorParameters<typeof Instrumenter>[0];

export interface Mutant {
  /** The number of its switch. */
  readonly id: number;
  readonly file: string;
  readonly line: number;
  readonly original: string;
  readonly replacement: string;
  /** No program could tell it from the original. */
  readonly onlyReports: boolean;
}

interface Sample {
  /** How many mutants it was drawn from. */
  readonly total: number;
  readonly sample: Mutant[];
  readonly instrumented: readonly File[];
}

/** What is used of Babel's path to a node, for which Stryker has no types. */
interface NodePath {
  readonly node: { readonly alternate?: unknown };
  isCallExpression(): boolean;
  isOptionalCallExpression(): boolean;
  isExpressionStatement(): boolean;
  isIfStatement(): boolean;
  get(key: string): NodePath;
}

/** The instrumenter calls only these. */
const QUIET: Partial<Logger> = { debug() {}, info() {}, warn: console.warn, isDebugEnabled: () => false };

function instrument(files: readonly File[], ignorers: Ignorer[] = []): Promise<InstrumentResult> {
  return new Instrumenter(QUIET as Logger).instrument(files, {
    plugins: null,
    excludedMutations: [],
    ignorers,
  });
}

/** A call that tells the observer something, or an `if` that does nothing else. */
function isReport(path: NodePath): boolean {
  if (path.isIfStatement()) return !path.node.alternate && isReport(path.get("consequent"));
  if (path.isExpressionStatement()) return isReport(path.get("expression"));
  const isCall = path.isCallExpression() || path.isOptionalCallExpression();
  return isCall && /^(decided|thread\.observer\?.*)$/.test(path.get("callee").toString());
}

/** What the model tells an observer changes no program's behaviour. The tests of `explain` check it instead. */
const REPORTS: Ignorer = {
  shouldIgnore: (path: NodePath) => (isReport(path) ? "reports to the observer" : undefined),
};

/** The observer, and the words for each rule. */
const REPORTING_FILES = /^(observer\.ts|rules\b)/;

const identify = ({ fileName, location, replacement }: StrykerMutant) =>
  JSON.stringify([relative(MODEL, fileName), location, replacement]);

/** A uniform sample from every file. */
export async function sampleMutants(seed: number, size: number, only: string): Promise<Sample> {
  const files = readdirSync(MODEL, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts") && path.includes(only))
    .map((path) => ({
      name: join(MODEL, path),
      content: readFileSync(join(MODEL, path), "utf8"),
      mutate: true,
    }));
  const { mutants: all } = await instrument(files, [REPORTS]);
  const lot = (mutant: StrykerMutant) =>
    createHash("sha256")
      .update(`${seed}/${identify(mutant)}`)
      .digest()
      .readUInt32BE();
  const drawn = all
    .map((mutant) => ({ ...mutant, lot: lot(mutant) }))
    .sort((a, b) => a.lot - b.lot)
    .slice(0, size);

  // Switches slow the runtime down, so only the sampled places get them.
  const placesIn = (file: File) =>
    drawn.filter(({ fileName }) => fileName === file.name).map(({ location }) => location);
  const switched = await instrument(files.map((file) => ({ ...file, mutate: placesIn(file) })));
  const switches = new Map(switched.mutants.map((mutant) => [identify(mutant), mutant.id]));
  const sample = drawn.map((mutant) => ({
    id: Number(switches.get(identify(mutant))),
    file: relative(MODEL, mutant.fileName),
    line: mutant.location.start.line + 1,
    original: textAt(readFileSync(mutant.fileName, "utf8"), mutant.location),
    replacement: mutant.replacement,
    onlyReports: mutant.status === "Ignored" || REPORTING_FILES.test(relative(MODEL, mutant.fileName)),
  }));
  return { total: all.length, sample, instrumented: switched.files };
}

function textAt(content: string, { start, end }: StrykerMutant["location"]): string {
  const lines = content.split("\n").slice(start.line, end.line + 1);
  return [...lines.slice(0, -1), lines.at(-1)?.slice(0, end.column)].join("\n").slice(start.column);
}
