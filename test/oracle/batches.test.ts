import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { startModule } from "../../oracle/targets/module.js";
import { startTarget } from "../../oracle/targets/open.js";
import { Pace } from "../../oracle/wrapped/pace.js";
import type { Conditions, Driver } from "../../program/driver.js";
import { newFlag, raiseFlag } from "../../program/flag.js";
import { planted, rejecting, SEGFAULT } from "../harness/planted.js";
import { outcomes, PYTHON, read, scratchFolder, suiteOracle } from "./support.js";

const oracle = await suiteOracle();
const command = planted();

/** An engine that hands each script to CPython, and shares its fate. */
const ENGINE = scratchFolder().write(
  "engine.mjs",
  `import { spawn } from "node:child_process";
  export default {
    name: "borrowed",
    version: "1.0",
    execute: (script, write) => new Promise((resolve) => {
      const child = spawn(${JSON.stringify(PYTHON)}, ["-S", "-"]);
      child.stdin.end(script);
      child.stdout.setEncoding("utf8").on("data", write);
      child.on("close", (status, signal) => (signal ? process.kill(process.pid, signal) : resolve()));
    }),
  };`,
);

async function start(spec: string): Promise<Driver> {
  const starting = startTarget(spec, { timeoutSeconds: 0.5, processes: 1 });
  afterAll(async () => (await starting).driver.close());
  return (await starting).driver;
}

async function runAll(driver: Driver, texts: readonly string[], conditions?: Conditions) {
  const cases = await Promise.all(texts.map((text) => read(oracle, text, "generated")));
  return Promise.all(driver.run(cases, conditions));
}

const numbers = (count: number) => Array.from({ length: count }, (_, at) => `${at}`);

describe.each([
  { kind: "a command", spec: command.command },
  { kind: "an engine", spec: ENGINE },
])("in a batch for $kind", async ({ spec }) => {
  const driver = await start(spec);

  test.concurrent.for([
    ["crash", "posix.kill(posix.getpid(), 11)", { kind: "crash", reason: "killed by SIGSEGV" }],
    ["early end", "posix._exit(0)", { kind: "crash", reason: "stopped before the end of the script" }],
    ["hang", "time.sleep(600)", { kind: "timeout" }],
    ["flood", "while True: print('x' * 99999)", { kind: "crash", reason: "printed more than 8 MiB" }],
  ] as const)("a %s lands on its case and step, and no other case is lost", async ([, step, halt]) => {
    const texts = ["1", "2\n3", `import posix, time\n7\n${step}\n8`, "4", "1 / 0\n5"];
    const executions = await runAll(driver, texts);
    expect(executions.map(outcomes)).toEqual([
      ["1"],
      ["2", "3"],
      [undefined, "7"],
      ["4"],
      ["ZeroDivisionError", "5"],
    ]);
    expect(executions.map((it) => it.halt)).toMatchObject([
      undefined,
      undefined,
      { ...halt, line: 3 },
      undefined,
      undefined,
    ]);
  });

  test("an exit ends its own case, and no other", async () => {
    const executions = await runAll(driver, ["1", "raise SystemExit(3)\n2", "4"]);
    expect(executions.map(outcomes)).toEqual([["1"], ["SystemExit"], ["4"]]);
    expect(executions.filter(({ halt }) => halt)).toEqual([]);
  });

  test("no name passes from one case to the next, however it was bound", async () => {
    const bindings = [
      "x = 1",
      "a, [b, *x] = 1, [2]",
      "def x(): pass",
      "class x: pass",
      "import math as x",
      "from math import pi as x",
      "for x in [1]: pass",
      "with memoryview(b'') as x: pass",
      "if True:\n    x = 1",
      "try: x = 1\nfinally: pass",
      "x: int = 1",
      "(x := 1)",
      "[(x := n) for n in [1]]",
      "def f():\n    global x\n    x = 1\nf()",
      "class A:\n    global x\n    x = 1",
    ];
    const executions = await runAll(
      driver,
      bindings.flatMap((binding) => [binding, "x"]),
    );
    const seen = bindings.map((binding, at) => [binding, executions[2 * at + 1]?.steps[0]?.error?.type]);
    expect(seen).toEqual(bindings.map((binding) => [binding, "NameError"]));
  });

  test("a built-in that one case shadows is back for the next", async () => {
    const executions = await runAll(driver, ["len = print = 0", "len('ab')", "x = 1 / 0", "3"]);
    expect(executions.map(outcomes)).toEqual([[undefined], ["2"], ["ZeroDivisionError"], ["3"]]);
  });
});

describe("a command", async () => {
  const target = planted();
  const driver = await start(target.command);

  test("runs many cases in one process", async () => {
    target.plant();
    expect((await runAll(driver, numbers(50))).flatMap(outcomes)).toEqual(numbers(50));
    expect(target.starts()).toBe(1);
  });

  test.for(["__g", "__slots__"])("needs no process of its own for a case that binds %s", async (name) => {
    target.plant();
    const executions = await runAll(driver, [`${name} = 1\n${name}\n`, `${name}\n`]);
    expect(executions.map(outcomes)).toEqual([[undefined, "1"], ["NameError"]]);
    expect(target.starts()).toBe(1);
  });

  test("keeps the attributes of the module from a case that binds them", async () => {
    target.plant();
    const executions = await runAll(driver, ["__name__ = 'x'", "__name__", "__doc__ = 1", "__doc__"]);
    expect(executions.map(outcomes)).toEqual([[undefined], ["'__main__'"], [undefined], ["None"]]);
  });

  test("gives each series a script of its own", async () => {
    target.plant("builtins.process = posix.getpid()");
    const processesOf = async (conditions: Conditions) =>
      new Set((await runAll(driver, ["process", "process"], conditions)).flatMap(outcomes));
    const all = await Promise.all([{ series: 1 }, { series: 2 }, {}].map(processesOf));
    expect(all.map(({ size }) => size)).toEqual([1, 1, 1]);
    expect(new Set(all.flatMap((processes) => [...processes])).size).toBe(3);
  });

  test("is not blamed for a crash that an earlier case of the series brought about", async () => {
    target.plant("builtins.posix = posix");
    const texts = ["posix.harm = 1", `hasattr(posix, 'harm') and ${SEGFAULT}`];
    const executions = await runAll(driver, texts, { series: 1 });
    expect(executions.map(outcomes)).toEqual([[undefined], ["False"]]);
  });

  test("is not started for cases that are withdrawn while they wait", async () => {
    target.plant();
    const withdrawal = newFlag();
    const executions = Promise.all(driver.run([await read(oracle, "1", "generated")], { withdrawal }));
    raiseFlag(withdrawal);
    expect(await executions).toMatchObject([{ halt: { kind: "unsupported" } }]);
    expect(target.starts()).toBe(0);
  });

  test("that names every line that it rejects, and others in warnings, is not searched by halves", async () => {
    target.plant(`lines = list(enumerate(script.splitlines(), 1))
errors = [f"script.py:{number}:1: no such operator" for number, line in lines if "@" in line]
warnings = [f"warning: script.py:{number}:1: unused" for number, line in lines if "_value(1" in line]
if errors: sys.exit("\\n".join(warnings + errors))`);
    const texts = numbers(16).map((text, at) => (at % 5 === 2 ? "3 @ 3" : text));
    const executions = await runAll(driver, texts);
    expect(executions.map((it) => it.halt?.kind ?? outcomes(it)[0])).toEqual(
      texts.map((text) => (text.includes("@") ? "invalid" : text)),
    );
    // The whole batch, then each of the three with and without its step, and then the others.
    expect(target.starts()).toBe(1 + 3 * 2 + 1);
  });

  test("that rejects a case of a series still runs the others", async () => {
    target.plant(rejecting("@"));
    const executions = await runAll(driver, ["1", "2", "3\n3 @ 3", "4 @ 4", "5"], { series: 1 });
    expect(executions.map(outcomes)).toEqual([["1"], ["2"], ["3"], [], ["5"]]);
    expect(executions.map(({ halt }) => halt?.line)).toEqual([undefined, undefined, 2, 1, undefined]);
  });

  test("that is a compiler is quoted for its error, not for the note below it", async () => {
    const said = [
      "a.c:7:1: error: no such thing",
      "    7 | thing",
      "      | ^~~~~",
      "a.c:7:1: note: said once",
    ];
    target.plant(`if "@" in script: sys.exit(${JSON.stringify(said.join("\n"))})`);
    expect((await runAll(driver, ["3 @ 3"]))[0]?.halt).toMatchObject({ kind: "invalid", reason: said[0] });
  });

  test("that rejects one case of a batch is blamed for that case's step alone", async () => {
    target.plant(rejecting("@"));
    const executions = await runAll(driver, ["1", "2", "3\n3 @ 3\n3", "4", "5"]);
    expect(executions.flatMap(outcomes)).toEqual(["1", "2", "3", "4", "5"]);
    expect(executions.flatMap(({ halt }) => halt ?? [])).toMatchObject([{ kind: "invalid", line: 2 }]);
  });

  test.for([
    { seconds: undefined, starts: 2 },
    { seconds: 0.5, starts: 1 },
  ])("that runs out of memory is asked again, unless the case has its own deadline: %j", async (row) => {
    target.plant();
    const testCase = await read(oracle, "raise MemoryError\n", "generated");
    await Promise.all(driver.run([testCase], { seconds: row.seconds }));
    expect(target.starts()).toBe(row.starts);
  });

  test("that cannot hold a batch gets it in parts, and smaller ones from then on", async () => {
    target.plant(`if script.count("_descry_number = ") > 4: sys.exit("MemoryError")`);
    const texts = numbers(16).map((number) => `1${number.padStart(2, "0")}`);
    expect(await runAll(driver, texts)).toEqual(
      texts.map((value) => ({ steps: [{ line: 1, output: "", value }] })),
    );
    const whileLearning = target.starts();
    await runAll(driver, texts);
    expect(target.starts() - whileLearning).toBeLessThan(whileLearning);
  });
});

test("a target that often crashes gets smaller scripts, since the cases behind a crash are compiled in vain", async () => {
  const cases = await Promise.all(numbers(6).map(() => read(oracle, `x = 1\n${SEGFAULT}`, "generated")));
  const reached = vi.spyOn(Pace.prototype, "noteReached");
  onTestFinished(() => reached.mockRestore());
  const { driver } = await startTarget(planted(["builtins.posix = posix"]).command, {
    timeoutSeconds: 5,
    processes: 1,
  });
  onTestFinished(() => driver.close());
  await Promise.all(driver.run(cases));
  const stops = reached.mock.calls.filter(([, hasStopped]) => hasStopped);
  expect(stops).toHaveLength(5);

  const pace = new Pace();
  pace.noteRun(100, 0.1);
  pace.noteRun(100_000, 0.2);
  const usual = pace.batchSize;
  for (const stop of stops) pace.noteReached(...stop);
  expect(pace.batchSize).toBeLessThan(usual / 10);
});

test("one refusal does not keep scripts small for good", () => {
  const pace = new Pace();
  pace.noteTooLarge(10_000);
  expect(pace.batchSize).toBe(5000);
  for (let runs = 0; runs < 20; runs++) pace.noteRun(5000, 0.1);
  expect(pace.batchSize).toBeGreaterThan(10_000);
});

test("an engine that refuses a script before it prints anything is not started again", async () => {
  const engine = scratchFolder().write(
    "refusing.mjs",
    `export default {
      name: "refusing",
      version: "1.0",
      execute(script) { if (script.includes("refused")) throw new SyntaxError(process.pid); },
    };`,
  );
  const { driver } = await startModule(engine, [engine], { timeoutSeconds: 5, processes: 1 });
  onTestFinished(() => driver.close());
  const refuser = async () => (await runAll(driver, ["refused"]))[0]?.halt?.reason;
  const first = await refuser();
  expect(first).toMatch(/SyntaxError: \d+/);
  expect(await refuser()).toBe(first);
});

describe("Skulpt", async () => {
  const driver = await start("skulpt");

  test("takes a script whose cases declare globals", async () => {
    const declaring = "def f():\n    global x, y\n    x = y = 1\nf()";
    const refused = vi.spyOn(Pace.prototype, "noteTooLarge");
    onTestFinished(() => refused.mockRestore());
    const executions = await runAll(driver, [declaring, "x", "y"]);
    expect(executions.slice(1).map(outcomes)).toEqual([["NameError"], ["NameError"]]);
    expect(refused).not.toHaveBeenCalled();
  });

  test("is blamed for the step that it cannot compile, and runs the others", async () => {
    const executions = await runAll(driver, ["1", "2\nasync def f(): pass", "3"]);
    expect(executions.flatMap(outcomes)).toEqual(["1", "2", "3"]);
    expect(executions[1]?.halt).toMatchObject({
      kind: "invalid",
      line: 2,
      reason: expect.stringMatching(/^SyntaxError/),
    });
  });
});
