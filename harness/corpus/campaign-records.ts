import { createHash } from "node:crypto";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { formatMinorBuild } from "../../program/version.js";
import { parseJson, readText } from "../json-file.js";
import type { JudgeIdentity } from "../judge/judge.js";
import type { CaseRecord } from "./case-record.js";
import { campaignsFolder } from "./layout.js";
import { changeCorpus } from "./writer.js";

// `fuzz --save` writes one file for each campaign: a header, and then a line for each case. No file is shared, so
// shards and branches merge.

const NAME_LENGTH = 12;

const headerSchema = z.object({
  /** Where two records have a case, the later one counts. */
  sequence: z.int(),
  version: z.string(),
  compared: z.object({ messages: z.boolean(), privateDetails: z.boolean() }),
  seed: z.int(),
  steeredRound: z.array(z.string()),
  /** The entries that its findings became. It is a baseline only once they are all known, or fixed. */
  awaiting: z.array(z.string()),
  /** It holds a flaky finding, or a regression whose entry passes already, so only `corpus update --known` accepts it. */
  needsReason: z.literal(true).optional(),
  /** No failure depended on the cases before it. So one that does later is a regression. */
  hadNoLeak: z.literal(true).optional(),
  /** If these cases passed in one process, a later crash or hang among them is a regression. */
  together: z.object({ firstRun: z.int(), lastRun: z.int(), passed: z.boolean() }).optional(),
});

const lineSchema = z.tuple([
  z.string(),
  z.record(z.string().regex(/^\d{1,6}$/), z.string()),
  z.array(z.int()),
]);

export interface CampaignRecord extends z.infer<typeof headerSchema> {
  readonly file: string;
}

/** The records of this target against this version of Python, oldest first. */
export function listRecords(directory: string, identity: JudgeIdentity): CampaignRecord[] {
  const folder = folderFor(directory, identity);
  const names = existsSync(folder)
    ? readdirSync(folder).filter((name) => /^[\da-f]+\.jsonl$/.test(name))
    : [];
  return names
    .sort()
    .map((name) => join(folder, name))
    .map((file) => ({ file, ...readHeader(file, linesIn(file)[0]) }))
    .filter(({ compared }) => JSON.stringify(compared) === JSON.stringify(identity.strictness))
    .sort((one, other) => one.sequence - other.sequence);
}

let lastRead: { readonly key: string; readonly cases: Map<string, CaseRecord> } | undefined;

/** A file is named for its cases, so what has been read once stays true. */
export function recordedCases(files: readonly string[]): ReadonlyMap<string, CaseRecord> {
  const key = files.join("\n");
  if (lastRead?.key !== key) lastRead = { key, cases: new Map(files.flatMap(casesIn)) };
  return lastRead.cases;
}

export async function writeRecord(
  directory: string,
  identity: JudgeIdentity,
  campaign: Omit<CampaignRecord, "file" | "sequence" | "version" | "compared">,
  cases: ReadonlyMap<string, CaseRecord>,
): Promise<string> {
  const lines = [...cases].map(([digest, { marks, without }]) => {
    const wrong = marks.flatMap((mark, step) => (mark ? [[step, mark]] : []));
    return `${JSON.stringify([digest, Object.fromEntries(wrong), without])}\n`;
  });
  const body = lines.sort().join("");
  const name = createHash("sha256")
    .update(JSON.stringify(identity.strictness) + body)
    .digest("hex");
  const file = join(folderFor(directory, identity), `${name.slice(0, NAME_LENGTH)}.jsonl`);
  return changeCorpus(directory, (write) => {
    const earlier = listRecords(directory, identity);
    const latest = earlier.at(-1);
    const isRepeat = latest?.file === file && isDeepStrictEqual(latest.together, campaign.together);
    if (isRepeat && !isWaiting(latest)) return file;
    const sequence = (latest?.sequence ?? 0) + 1;
    const header = { sequence, version: identity.target.version, compared: identity.strictness, ...campaign };
    write(file, `${JSON.stringify(headerSchema.parse(header))}\n${body}`);
    return file;
  });
}

/** Marks the records as accepted, so that their entries may be renamed or pruned. Drops any that later ones replace. */
export async function acceptRecords(directory: string, accepted: readonly CampaignRecord[]): Promise<void> {
  const later = new Set<string>();
  const replaced = accepted.toReversed().filter(({ file }) => {
    const before = later.size;
    for (const [digest] of casesIn(file)) later.add(digest);
    return later.size === before;
  });
  const waiting = accepted.filter((record) => isWaiting(record) && !replaced.includes(record));
  if (waiting.length + replaced.length === 0) return;
  await changeCorpus(directory, (write) => {
    for (const record of waiting) {
      const header = JSON.stringify(headerSchema.parse({ ...record, awaiting: [], needsReason: undefined }));
      write(record.file, `${[header, ...linesIn(record.file).slice(1)].join("\n")}\n`);
    }
    for (const { file } of replaced) rmSync(file, { force: true });
  });
}

function isWaiting({ awaiting, needsReason }: CampaignRecord): boolean {
  return awaiting.length > 0 || needsReason === true;
}

function readHeader(file: string, line = ""): z.infer<typeof headerSchema> {
  return parseJson(headerSchema, line, `${file}:1`, "a campaign's record");
}

function casesIn(file: string): [string, CaseRecord][] {
  const [header, ...lines] = linesIn(file);
  const { hadNoLeak } = readHeader(file, header);
  return lines.map((line, index) => {
    const [digest, wrong, without] = parseJson(
      lineSchema,
      line,
      `${file}:${index + 2}`,
      "the record of a case",
    );
    return [digest, { marks: Object.assign([], wrong), without, hadNoLeak }];
  });
}

function linesIn(file: string): string[] {
  return readText(file).trimEnd().split(/\r?\n/);
}

function folderFor(directory: string, { target, python }: JudgeIdentity): string {
  return campaignsFolder(directory, { target: target.name, python: formatMinorBuild(python) });
}
