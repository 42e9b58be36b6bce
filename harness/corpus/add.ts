import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Case } from "../../program/case.js";
import { printProgram } from "../../program/print.js";
import { formatVersion } from "../../program/version.js";
import { UsageError } from "../errors.js";
import { readBytes } from "../json-file.js";
import { inOrder } from "../judge/in-order.js";
import type { Judge } from "../judge/judge.js";
import { type Excuse, type Expectation, expectationOf, writeExpectation } from "./expectations.js";
import { CASE_EXTENSION, type Entry, entryNamed, listCorpus } from "./layout.js";
import { ENTRIES_IN_FLIGHT, type Loaded, loadEntry, parseCase } from "./load.js";
import { checkName, endsInOtherHash, foldName, hashOf, stemOf } from "./naming.js";
import { digestOf, record } from "./recordings.js";
import { coversRelease } from "./releases.js";
import { type Compared, compareEntry } from "./replay.js";
import { changeCorpus } from "./writer.js";

export interface Addition {
  readonly case: Case;
  /** The file that the case came from, or a few words on it. The entry's name is made from this. */
  readonly origin: string;
  /** The name for a new entry, such as `"peers/slots-ignored"`. It gains a number if it is taken. */
  readonly name?: string;
  /** Expect the case's difference on this target and version. */
  readonly known?: Excuse;
}

export interface Added {
  /** False if the corpus had the program already. */
  readonly isNew: boolean;
  readonly result: Compared;
}

/** Stores cases, each program once, whatever its comments and layout. */
export class CorpusAdder {
  /** The printed program of each entry that has been parsed, by name. An invalid entry has none. */
  readonly #programs = new Map<string, string | undefined>();

  constructor(
    private readonly judge: Judge,
    private readonly directory: string,
  ) {}

  async add(addition: Addition): Promise<Added> {
    checkAddition(this.judge, addition);
    const program = printProgram(addition.case.program);
    const hash = hashOf(program);
    // Another writer may add the program, or take its name, while it runs here. The search then starts again.
    for (;;) {
      const twin = await this.#findTwin(program, hash, addition.origin);
      const loaded = await (twin ? this.#load(twin) : this.#draft(addition, hash));
      const result = await settled(this.judge, loaded, addition);
      const isStored = await changeCorpus(this.directory, (write) => {
        if (!twin) {
          const isOvertaken = this.#suspects(hash, addition.origin).some(
            ({ name }) => !this.#programs.has(name),
          );
          if (isOvertaken || this.#takenNames()(loaded.entry.name)) return false;
          write(loaded.entry.file, addition.case.source);
        }
        if (addition.known && result.state === "known")
          writeExpectation(write, loaded.entry, result.expectation);
        record(write, this.judge, result);
        return true;
      });
      if (isStored) return { isNew: !twin, result };
    }
  }

  #entries(): readonly Entry[] {
    return existsSync(this.directory) ? listCorpus(this.directory).entries : [];
  }

  /** Tells whether a name is taken now, on this disk or on one that ignores case. */
  #takenNames(): (name: string) => boolean {
    const names = new Set(this.#entries().map(({ name }) => foldName(name)));
    return (name) => names.has(foldName(name)) || existsSync(entryNamed(this.directory, name).file);
  }

  /** The entries that might hold a program. A name that ends in another hash spares a parse. */
  #suspects(hash: string, origin: string): Entry[] {
    const entries = this.#entries();
    const itself = entries.find(({ file }) => resolve(file) === resolve(origin));
    return itself ? [itself] : entries.filter(({ name }) => !endsInOtherHash(name, hash));
  }

  async #findTwin(program: string, hash: string, origin: string): Promise<Entry | undefined> {
    const suspects = this.#suspects(hash, origin);
    const unread = suspects.filter(({ name }) => !this.#programs.has(name));
    for await (const [name, text] of inOrder(unread, ENTRIES_IN_FLIGHT, (entry) => this.#read(entry))) {
      this.#programs.set(name, text);
    }
    return suspects.find(({ name }) => this.#programs.get(name) === program);
  }

  async #read({ name, file }: Entry): Promise<[name: string, program?: string]> {
    try {
      return [name, printProgram((await parseCase(this.judge, readBytes(file), file)).program)];
    } catch (error) {
      if (error instanceof UsageError) return [name];
      throw error;
    }
  }

  async #load(entry: Entry): Promise<Loaded> {
    const loaded = await loadEntry(this.judge, entry);
    if ("problem" in loaded) throw new UsageError(loaded.problem);
    return loaded;
  }

  #draft({ case: testCase, origin, name }: Addition, hash: string): Loaded {
    const wanted = name?.replace(CASE_EXTENSION, "") ?? `${stemOf(origin)}-${hash}`;
    const isTaken = this.#takenNames();
    let free = wanted;
    for (let copy = 2; isTaken(free); copy++) free = `${wanted}-${copy}`;
    const entry = entryNamed(this.directory, free);
    const digest = digestOf(Buffer.from(testCase.source));
    return { entry, case: testCase, digest, expectations: [], recordings: [] };
  }
}

function checkAddition({ python }: Judge, { name, known }: Addition): void {
  if (name !== undefined) checkName(name);
  if (known?.releases?.some((range) => coversRelease(range, python.version)) === false) {
    throw new UsageError(`the releases must include the oracle's own, ${formatVersion(python.version)}`);
  }
}

/** The entry's state once the addition is made. */
async function settled(judge: Judge, loaded: Loaded, { known, origin }: Addition): Promise<Compared> {
  const result = await compareEntry(judge, loaded);
  if (!known) return result;
  const { comparison } = result;
  if (comparison.verdict === "agree" || result.state === "unjudged") {
    const outcome = comparison.verdict === "agree" ? "agrees" : `is ${comparison.verdict}`;
    throw new UsageError(
      `${origin} ${outcome} on ${judge.target.name}, so it has no difference to mark as known`,
    );
  }
  const expectation = keepingOtherReleases(expectationOf(judge, comparison, known), loaded);
  return { ...result, state: "known", comparison, expectation };
}

function keepingOtherReleases(fresh: Expectation, { expectations }: Loaded): Expectation {
  const earlier = expectations.find(
    ({ target, python }) => target === fresh.target && python === fresh.python,
  );
  if (!fresh.releases || !earlier?.releases) return fresh;
  return { ...fresh, releases: [...new Set([...earlier.releases, ...fresh.releases])] };
}
