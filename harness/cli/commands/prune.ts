import { unlessAborted } from "../../abort.js";
import { visible } from "../../compare/describe.js";
import { deleteFiles, findPrunable } from "../../corpus/prune.js";
import { listExisting } from "../../corpus/replay.js";
import { SETTINGS, type Settings } from "../../settings/schema.js";
import { EXIT, raiseStatus } from "../../status.js";
import type { ComparisonFlags } from "../options.js";
import { complain, notify, print, printJson } from "../output.js";
import { withJudge } from "../session.js";

type PruneFlags = ComparisonFlags & Settings<"corpus" | "delete">;

export async function prune(flags: PruneFlags): Promise<void> {
  const { corpus: directory = SETTINGS.corpus.default } = flags;
  const listing = listExisting(directory);
  await withJudge(flags, async (judge, signal) => {
    const prunable = await unlessAborted(signal, () => findPrunable(judge, listing));
    if (!prunable) return notify("Stopped before anything was deleted.");
    const { redundant, orphans, damaged } = prunable;
    for (const { problem } of damaged) complain(problem);
    if (damaged.length > 0) raiseStatus(EXIT.couldNotJudge);
    const count = redundant.length + orphans.length;
    const deleted = Boolean(flags.delete) && count > 0;
    if (deleted) await deleteFiles(directory, prunable);

    const found = redundant.map(({ entry, keeper, relation }) => ({
      file: entry.file,
      keeper: keeper.file,
      relation,
    }));
    if (flags.json) return printJson({ redundant: found, orphans, deleted });
    for (const { file, keeper, relation } of found) {
      print(visible(`${file}: ${relation === "same" ? "the same program as" : "the start of"} ${keeper}`));
    }
    for (const file of orphans) print(visible(`${file}: belongs to a case that is no longer in the corpus`));
    if (count === 0) print("Nothing is redundant.");
    else print(deleted ? `Deleted ${count}.` : `${count} redundant. Add --delete to delete them.`);
  });
}
