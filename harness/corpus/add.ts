import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Case } from "../../program/case.js";
import { printProgram } from "../../program/print.js";
import { formatVersion } from "../../program/version.js";
import { walk } from "../../program/walk.js";
import { UsageError } from "../errors.js";
import { readBytes } from "../json-file.js";
import { inOrder } from "../judge/in-order.js";
import type { Judge } from "../judge/judge.js";
import { type Excuse, type Expectation, writeExpectation } from "./expectations.js";
import { CASE_EXTENSION, type Entry, entryNamed, listCorpus } from "./layout.js";
import { ENTRIES_IN_FLIGHT, type Loaded, loadEntry, parseCase } from "./load.js";
import { checkName, endsInOtherHash, foldName, hashOf, stemOf } from "./naming.js";
import { digestOf, storeRecordings } from "./recordings.js";
import { coversRelease } from "./releases.js";
import { type Compared, compareEntry } from "./replay.js";
import { asKnown } from "./update.js";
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
    const program = textOf(addition.case);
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
        storeRecordings(write, this.judge, result);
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
      return [name, textOf(await parseCase(this.judge, readBytes(file), file))];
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
    return { entry, case: { ...testCase, path: undefined }, digest, expectations: [], recordings: [] };
  }
}

function textOf({ program, asWritten = program }: Case): string {
  return printProgram(asWritten);
}

function checkAddition({ python }: Judge, { case: testCase, origin, name, known }: Addition): void {
  const neighbour = importedNeighbour(testCase);
  if (neighbour)
    throw new UsageError(
      `${origin} imports ${neighbour} from its own folder, and a corpus entry is a single file; copy that code into it`,
    );
  if (name !== undefined) checkName(name);
  if (known?.releases?.some((range) => coversRelease(range, python.version)) === false) {
    throw new UsageError(`--releases must include ${formatVersion(python.version)}, the CPython in use`);
  }
}

/** The entry's state once the addition is made. */
async function settled(judge: Judge, loaded: Loaded, { known, origin }: Addition): Promise<Compared> {
  const result = await compareEntry(judge, loaded);
  if (!known) return result;
  const accepted = await asKnown(judge, result, known);
  if (accepted?.state === "known")
    return { ...accepted, expectation: keepingOtherReleases(accepted.expectation, loaded) };
  const { verdict } = result.comparison;
  const outcome = verdict === "agree" ? "agrees" : `is ${verdict}`;
  throw new UsageError(
    `${origin} ${outcome} on ${judge.target.name}, so it has no difference to mark as known`,
  );
}

function keepingOtherReleases(fresh: Expectation, { expectations }: Loaded): Expectation {
  const earlier = expectations.find(
    ({ target, python }) => target === fresh.target && python === fresh.python,
  );
  if (!fresh.releases || !earlier?.releases) return fresh;
  return { ...fresh, releases: [...new Set([...earlier.releases, ...fresh.releases])] };
}

/** In the corpus both sides would fail to import it, and so agree on nothing. */
function importedNeighbour({ program, path }: Case): string | undefined {
  if (path === undefined) return undefined;
  const modules: string[] = [];
  walk(program, (node) => {
    if (node.kind === "import") modules.push(...node.names.map(({ name }) => name));
    if (node.kind === "importFrom") modules.push(node.module);
  });
  return modules.find((module) => {
    const stem = join(dirname(path), ...module.split("."));
    return [`${stem}.py`, join(stem, "__init__.py")].some((file) => file !== path && existsSync(file));
  });
}
