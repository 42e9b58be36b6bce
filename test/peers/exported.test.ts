import { readdirSync } from "node:fs";
import { join } from "node:path";
import { quote } from "shlex";
import { expect, onTestFinished, test } from "vitest";
import { EXPORT_FORMATS } from "../../harness/export/draft.js";
import { exportTests } from "../../harness/export/export-tests.js";
import { openJudge } from "../../harness/judge/open.js";
import { oracleOf } from "../../tools/peers.js";
import { PYTHON, scratchFolder } from "../oracle/support.js";
import { passesOn, type TestFile } from "./exported.js";
import { PEERS } from "./support.js";

/** By default each format gets one entry of each peer. */
const takesAll = Boolean(process.env.DESCRY_EXPORT_ALL);

const { folder, write } = scratchFolder();
// Every peer gets this right, which shows that a test does not fail merely for being exported.
const control = write(
  "control.py",
  'class A:\n    def __len__(self):\n        print("A.__len__")\n        return 2\nprint(len(A()))\nprint(A())\nA().x\n',
);

test.each(PEERS)(
  "exported entries pass on CPython and fail on $name",
  async ({ peer, name, spec }) => {
    // Some entries have syntax that only the peer's own version of Python takes.
    const python = takesAll ? oracleOf(peer) : PYTHON;
    const judge = await openJudge({ python });
    onTestFinished(judge.close);
    const corpus = join(import.meta.dirname, "corpora", name);
    const entries = readdirSync(corpus).flatMap((file) => (file.endsWith(".py") ? join(corpus, file) : []));
    // MicroPython has no unittest, and Brython takes seconds to import it.
    const lacksUnittest = name === "micropython" || (name === "brython" && !takesAll);
    const tests: (TestFile & { origin: string })[] = [];
    for (const [at, format] of EXPORT_FORMATS.entries()) {
      if (format === "unittest" && lacksUnittest) continue;
      const paths = [control, ...(takesAll ? entries : entries.slice(at, at + 1))];
      for await (const { origin, file, notes } of exportTests(judge, paths, {
        format,
        out: join(folder, name, format),
      })) {
        if (!file) throw new Error(`${origin}: ${notes}`);
        tests.push({ origin, file, format });
      }
    }

    const [onCPython, onPeer] = await Promise.all([
      passesOn(`${quote(python)} {file}`, tests),
      passesOn(spec, tests),
    ]);
    expect(tests.filter((_, at) => !onCPython[at])).toEqual([]);
    expect(tests.filter((_, at) => onPeer[at])).toEqual(tests.filter(({ origin }) => origin === control));
  },
  180_000,
);
