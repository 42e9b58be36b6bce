// The cases that a list of paths stands for, each with what is known of it.

import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Case } from "../../program/case.js";
import { remembered } from "../../program/remembered.js";
import type { CampaignResult } from "../campaign/result.js";
import { casesOf } from "../campaign/variants.js";
import { expandFolders, placeOf, readCase } from "../cli/input.js";
import { readExpectation } from "../corpus/expectations.js";
import { CASE_EXTENSION, expectationNamed } from "../corpus/layout.js";
import { parseCase } from "../corpus/load.js";
import { UsageError } from "../errors.js";
import type { Judge } from "../judge/judge.js";
import { readResult } from "../report/result-file.js";
import { isAboutWording } from "../shrink/case-file.js";

export interface Subject {
  /** Where it comes from, for people. */
  readonly origin: string;
  readonly name: string;
  load(judge: Judge): Promise<LoadedSubject>;
}

export interface LoadedSubject {
  readonly case: Case;
  /** What it is about, where a finding's title or a known difference's reason says. */
  readonly titles: readonly string[];
  /** The versions of CPython from which it was seen to differ. */
  readonly pythons: readonly string[];
  /** It differs in the wording of an exception, so a test without messages would not show it. */
  readonly needsMessages: boolean;
}

/** A result file stands for its findings and their variants, and a folder for the `.py` files under it. */
export async function subjectsOf(paths: readonly string[]): Promise<Subject[]> {
  const knownDifferencesIn = remembered(listKnownDifferences);
  return (await expandFolders(paths)).flatMap((path) => findingsIn(path) ?? fileAt(path, knownDifferencesIn));
}

/** JSON is valid Python too, so a file of any other name than a case's is first tried as a result. */
function resultAt(path: string): CampaignResult | undefined {
  if (path === "-" || CASE_EXTENSION.test(path)) return undefined;
  try {
    return readResult(path);
  } catch (error) {
    if (error instanceof UsageError && !/\.json$/i.test(path)) return undefined;
    throw error;
  }
}

function findingsIn(path: string): Subject[] | undefined {
  const result = resultAt(path);
  return result?.findings.flatMap(casesOf).map(({ name, title, source, difference }) => ({
    origin: `${path}: ${name}`,
    name,
    load: async (judge) => ({
      case: await parseCase(judge, source, "its source"),
      titles: [title],
      pythons: [result.oracle],
      needsMessages: difference.parting === "message",
    }),
  }));
}

function fileAt(path: string, knownDifferencesIn: typeof listKnownDifferences): Subject {
  const name = basename(path).replace(CASE_EXTENSION, "");
  const load = async (judge: Judge): Promise<LoadedSubject> => {
    const parsed = await readCase(judge, path);
    if (!("program" in parsed))
      throw new UsageError(`${parsed.line ? `invalid at line ${parsed.line}: ` : ""}${parsed.reason}`);
    const known = knownDifferencesIn(dirname(path))
      .filter(({ entry }) => entry === name)
      .map(readExpectation);
    return {
      case: parsed,
      titles: [...new Set(known.map(({ reason }) => reason))],
      pythons: known.map(({ python }) => python),
      needsMessages:
        isAboutWording(parsed.source) ||
        known.some(({ compared, expected, actual }) => {
          const type = expected?.error?.type;
          return compared.messages && type !== undefined && type === actual?.error?.type;
        }),
    };
  };
  return { origin: placeOf(path), name, load };
}

/** They only add to a test's comment, so a folder that cannot be listed has none. */
function listKnownDifferences(folder: string) {
  try {
    return readdirSync(folder).flatMap((file) => {
      const named = expectationNamed(file);
      return named ? { ...named, file: join(folder, file) } : [];
    });
  } catch {
    return [];
  }
}
