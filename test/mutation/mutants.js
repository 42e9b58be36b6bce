/** Stryker's mutants of the object model. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { Instrumenter } from "@stryker-mutator/instrumenter";
import { CHECKOUT } from "../faults/patch.js";

const MODEL = join(CHECKOUT, "runtime/model");
const QUIET = { debug() {}, info() {}, warn: console.warn, isDebugEnabled: () => false };

function instrument(files, ignorers = []) {
  return new Instrumenter(QUIET).instrument(files, { plugins: null, excludedMutations: [], ignorers });
}

/** What the model tells an observer changes no program's behaviour. The tests of `explain` check it instead. */
const REPORTS = {
  shouldIgnore(path) {
    if (!path.isCallExpression() && !path.isOptionalCallExpression()) return undefined;
    return /^(decided|thread\.observer\?.*)$/.test(path.get("callee").toString())
      ? "reports to the observer"
      : undefined;
  },
};
const REPORTING_FILES = ["rules.ts", "observer.ts"];

const identify = ({ fileName, location, replacement }) =>
  JSON.stringify([relative(MODEL, fileName), location, replacement]);

/** A uniform sample from every file. `onlyReports` marks the mutants that no program could tell from the original. */
export async function sampleMutants({ seed, size, only }) {
  const files = readdirSync(MODEL, { recursive: true })
    .filter((path) => path.endsWith(".ts") && path.includes(only))
    .map((path) => ({
      name: join(MODEL, path),
      content: readFileSync(join(MODEL, path), "utf8"),
      mutate: true,
    }));
  const { mutants: all } = await instrument(files, [REPORTS]);
  const lot = (mutant) =>
    createHash("sha256")
      .update(`${seed}/${identify(mutant)}`)
      .digest()
      .readUInt32BE();
  const drawn = all
    .map((mutant) => ({ ...mutant, lot: lot(mutant) }))
    .sort((a, b) => a.lot - b.lot)
    .slice(0, size);

  // Switches slow the runtime down, so only the sampled places get them.
  const placesIn = (file) =>
    drawn.filter(({ fileName }) => fileName === file.name).map(({ location }) => location);
  const switched = await instrument(files.map((file) => ({ ...file, mutate: placesIn(file) })));
  const switches = new Map(switched.mutants.map((mutant) => [identify(mutant), mutant.id]));
  const sample = drawn.map((mutant) => ({
    id: switches.get(identify(mutant)),
    file: relative(MODEL, mutant.fileName),
    line: mutant.location.start.line + 1,
    original: textAt(files.find(({ name }) => name === mutant.fileName).content, mutant.location),
    replacement: mutant.replacement,
    onlyReports: mutant.status === "Ignored" || REPORTING_FILES.includes(relative(MODEL, mutant.fileName)),
  }));
  return { total: all.length, sample, instrumented: switched.files };
}

function textAt(content, { start, end }) {
  const lines = content.split("\n").slice(start.line, end.line + 1);
  lines.push(lines.pop().slice(0, end.column));
  return lines.join("\n").slice(start.column);
}
