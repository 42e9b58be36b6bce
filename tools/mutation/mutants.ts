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
import { reasonForFile, UNSEEN_CODE } from "./unseen.js";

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
  /** Why no program could tell it from the original, if so. */
  readonly unseenBecause: string | undefined;
}

interface Sample {
  /** How many mutants it was drawn from. */
  readonly total: number;
  readonly sample: Mutant[];
  readonly instrumented: readonly File[];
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

const identify = ({ fileName, location, replacement }: StrykerMutant) =>
  JSON.stringify([relative(MODEL, fileName), location, replacement]);

/** A random number that depends on the text alone. */
export const lotOf = (text: string) => createHash("sha256").update(text).digest().readUInt32BE();

/** A uniform sample from every file. */
export async function sampleMutants(seed: number, size: number, only: string): Promise<Sample> {
  const files = readdirSync(MODEL, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts") && path.includes(only))
    .map((path) => ({
      name: join(MODEL, path),
      content: readFileSync(join(MODEL, path), "utf8"),
      mutate: true,
    }));
  const { mutants: all } = await instrument(files, [UNSEEN_CODE]);
  const drawn = all
    .map((mutant) => ({ ...mutant, lot: lotOf(`${seed}/${identify(mutant)}`) }))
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
    unseenBecause: reasonForFile(relative(MODEL, mutant.fileName)) ?? mutant.statusReason,
  }));
  return { total: all.length, sample, instrumented: switched.files };
}

function textAt(content: string, { start, end }: StrykerMutant["location"]): string {
  const lines = content.split("\n").slice(start.line, end.line + 1);
  return [...lines.slice(0, -1), lines.at(-1)?.slice(0, end.column)].join("\n").slice(start.column);
}
