import { expect, onTestFinished, test } from "vitest";
import { runCampaign } from "../../harness/campaign/run.js";
import { casesOf } from "../../harness/campaign/variants.js";
import { exportCase } from "../../harness/export/export-case.js";
import { openJudge } from "../../harness/judge/open.js";
import { PYTHON, scratchFolder } from "../oracle/support.js";
import { planted } from "./planted.js";
import { codeLines, descry, parseFile, suiteJudge } from "./support.js";

/** Gives each class that is made to `change`, which is Python that may alter `made`. */
const afterClassStatements = (change: string) => `def build(*args, sound=builtins.__build_class__, **options):
    made = sound(*args, **options)
    ${change}
    return made
builtins.__build_class__ = build`;

/** Each is a small mistake in a library or in collection, with the features that reach it and what its title says. */
const FAULTS = [
  {
    name: "copy forgets slots",
    features: ["copy", "slots"],
    title: /copy\.(deep)?copy.*__(slots|getstate)__/,
    fault: `import copy
def reconstruct(x, memo, func, args, state=None, *rest, sound=copy._reconstruct):
    return sound(x, memo, func, args, state[0] if type(state) is tuple and len(state) == 2 else state, *rest)
copy._reconstruct = reconstruct`,
  },
  {
    name: "pickle ignores an old protocol",
    features: ["pickle", "reduction"],
    title: /pickle\.dumps/,
    fault: `import pickle
pickle.dumps = lambda value, protocol=4, sound=pickle.dumps: sound(value, max(protocol, 2))`,
  },
  {
    name: "a frozen dataclass lets a field be deleted",
    features: ["dataclasses"],
    title: /dataclasses\.dataclass.*frozen/,
    fault: `import dataclasses
def process(*args, sound=dataclasses._process_class):
    made = sound(*args)
    if made.__dataclass_params__.frozen: del made.__delattr__
    return made
dataclasses._process_class = process`,
  },
  {
    name: "an enumeration lists its aliases",
    features: ["enum"],
    title: /enum\./,
    fault: `import enum
enum.EnumMeta.__iter__ = lambda cls: iter(cls.__members__.values())`,
  },
  {
    name: "an inherited finalizer is lost",
    features: ["finalizers"],
    title: /gc\.collect.*__del__/,
    fault: afterClassStatements(
      `if "__del__" not in vars(made) and hasattr(made, "__del__"): made.__del__ = lambda self: None`,
    ),
  },
  {
    name: "a proxy has no callback",
    features: ["weak-callbacks"],
    title: /weakref\.proxy/,
    fault: `import weakref
weakref.proxy = lambda value, callback=None, sound=weakref.proxy: sound(value)`,
  },
] as const;

const target = planted();
const judge = await suiteJudge({ target: target.command });

test.each(FAULTS)("where $name, a campaign finds that and shrinks it", async ({ features, title, fault }) => {
  target.plant(fault);
  const { findings } = await runCampaign(judge, { seed: 1, runs: 60, features });
  const finding = findings.find((it) => title.test(it.title));
  expect(finding?.shrinking, `${findings.map((it) => it.title)}`).toBe("complete");
  for (const { source } of findings.flatMap(casesOf)) {
    expect(codeLines(source).length, source).toBeLessThanOrEqual(15);
    // A tracing collector must pass the case once it is rid of the fault.
    if (/__del__|weakref/.test(source))
      expect(source).toMatch(/\[gc\.collect\(\) for \w+ in range\(3\)\] and /);
  }
  const source = finding?.source ?? "";
  for (const format of ["assert", "unittest", "exp"] as const)
    expect((await exportCase(judge, source, { format })).source).toContain("import ");
  target.plant();
  expect((await judge.compare(await parseFile(judge, source))).verdict).toBe("agree");
});

test("explain gives the results and the title of a step that the runtime cannot follow", async () => {
  target.plant("import copy\ncopy.copy = lambda value: value");
  const file = scratchFolder().write("copied.py", "import copy\na = [1]\ncopy.copy(a) is a\n");
  const { stdout, exitCode } = await descry([
    "explain",
    file,
    "--python",
    PYTHON,
    "--target",
    target.command,
  ]);
  expect(stdout).toContain("The target gives True instead of False in `copy.copy(a) is a`");
  expect(exitCode).toBe(0);
});

test("a baseline shows a fault in a library as a regression, and an old one as nothing", async () => {
  const [, , { features, fault }] = FAULTS;
  const before = planted();
  const comparing = await openJudge({ python: PYTHON, target: target.command, baseline: before.command });
  onTestFinished(comparing.close);
  const options = { seed: 1, runs: 30, features, shrink: false };
  target.plant(fault);
  expect((await runCampaign(comparing, options)).findings[0]).toMatchObject({ regression: true });
  before.plant(fault);
  expect((await runCampaign(comparing, options)).findings).toEqual([]);
});

test("CPython as its own target shows nothing, and every step is judged", async () => {
  target.plant();
  const features = FAULTS.flatMap((it) => it.features);
  const { findings, steps, judgedSteps } = await runCampaign(judge, { seed: 1, runs: 100, features });
  expect(findings).toEqual([]);
  expect(judgedSteps).toBe(steps);
});
