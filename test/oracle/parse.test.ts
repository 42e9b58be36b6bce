import { describe, expect, test } from "vitest";
import { MAX_FILE_BYTES, MAX_NESTING } from "../../oracle/limits.js";
import { EVERY_PYTHON, outcomes, read, suiteOracle } from "./support.js";

const CLEAN = '# A comment.\nclass Café:\n    x = """é\n"""\nCafé.x\n';

describe.each(EVERY_PYTHON)("%s", async (python) => {
  const oracle = await suiteOracle({ python });

  test.each([
    ["a byte-order mark", Buffer.from(`\ufeff${CLEAN}`)],
    ["CRLF", Buffer.from(CLEAN.replaceAll("\n", "\r\n"))],
    ["tabs", Buffer.from(CLEAN.replace("    ", "\t"))],
    ["a coding line", Buffer.from(CLEAN.replace("A comment.", "-*- coding: latin-1 -*-"), "latin1")],
    ["decomposed names", Buffer.from(CLEAN.replace("Café.x", "Cafe\u0301.x"))],
    ["no final newline", Buffer.from(CLEAN.trimEnd())],
  ])("a file with %s is the same as a clean one", async (_, bytes) => {
    const clean = await read(oracle, CLEAN);
    const parsed = await oracle.parse(bytes);
    if ("kind" in parsed) return expect.fail(parsed.reason);
    expect(parsed.program).toEqual(clean.program);
    expect(await oracle.run(parsed)).toEqual(await oracle.run(clean));
    expect((await read(oracle, parsed.source)).program, "once saved as UTF-8").toEqual(clean.program);
  });

  test.each([
    ["empty", "", /no statements/, undefined],
    ["all comments", "# Nothing.\n", /no statements/, undefined],
    ["binary", Buffer.from([0x89, 0x50, 0x0a, 0x00, 0xff]), /binary/, 2],
    ["UTF-16", Buffer.from("\ufeffx = 1\n", "utf16le"), /UTF-16/, 1],
    ["Latin-1 without saying so", Buffer.from("1\n2\n'é'\n", "latin1"), /not valid utf-8/, 3],
    ["in an unknown encoding", "# coding: klingon\n1\n", /klingon/, 1],
    ["not Python", "x = 1\nclass:\n", /^SyntaxError/, 2],
    ["badly indented", "if 1:\npass\n", /^IndentationError/, 2],
    ["refused only by the compiler", "1\n2\nreturn 3\n", /'return' outside function/, 3],
    ["refused only as a whole", "1\nfrom __future__ import annotations\n", /beginning of the file/, 2],
    ["broken, with a doctest inside", 'def f(:\n    """\n    >>> 1\n    """\n', /^SyntaxError/, 1],
    ["a transcript with a syntax error", ">>> 1\n1\n>>> class:\n", /^SyntaxError/, 3],
    ["too large", "#".repeat(MAX_FILE_BYTES + 1), /larger than 1 MiB/, undefined],
    ["too deep", `1\n${"-".repeat(MAX_NESTING + 1)}1\n`, /more than 200 levels/, 2],
  ])("a file that is %s is invalid", async (_, content, reason, line) => {
    expect(await oracle.parse(Buffer.from(content))).toEqual({
      kind: "invalid",
      reason: expect.stringMatching(reason),
      line,
    });
  });

  test("nesting up to the limit is read, and far past it is refused", async () => {
    expect(outcomes(await oracle.run(await read(oracle, `1${" + 1".repeat(190)}`)))).toEqual(["191"]);
    for (const text of ["(".repeat(100_000), `1${"+1".repeat(100_000)}`, `${"-".repeat(100_000)}1`]) {
      expect(await oracle.parse(Buffer.from(text))).toMatchObject({ kind: "invalid" });
    }
  });

  test("a transcript is read as what was typed, on the same lines", async () => {
    const transcript = `Python 3.12.1 (main) on linux
>>> class A:
...     x = 1
...
>>> A.x
1
>>> A.y
Traceback (most recent call last):
  File "<stdin>", line 1, in <module>
AttributeError: type object 'A' has no attribute 'y'
>>>`;
    const execution = await oracle.run(await read(oracle, transcript));
    expect(execution.steps.map((step) => step.line)).toEqual([2, 5, 7]);
    expect(outcomes(execution)).toEqual([undefined, "1", "AttributeError"]);
  });

  test("a decorated definition starts at its decorator", async () => {
    const { program } = await read(oracle, "1\n@staticmethod\ndef f():\n    pass\n");
    expect(program.steps[1]).toMatchObject({ kind: "function", line: 2, body: [{ kind: "pass", line: 4 }] });
  });

  test("syntax that has no node keeps its text", async () => {
    const { program } = await read(oracle, "class A:\n    (x): int\n2j\n");
    expect(program.steps).toMatchObject([
      {
        body: [
          { kind: "opaqueStatement", construct: "annotation of a name in parentheses", source: "(x): int" },
        ],
      },
      { value: { kind: "opaqueExpression", construct: "complex", source: "2j" } },
    ]);
  });
});
