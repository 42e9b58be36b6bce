import { describe, expect, test } from "vitest";
import { EVERY_PYTHON, read, suiteOracle } from "./support.js";

const FENCE = "```";
const fenced = (label: string, text: string) => `${FENCE}${label}\n${text}\n${FENCE}\n`;
const TRACEBACK =
  'Traceback (most recent call last):\n  File "a.py", line 1\n    f(1)[0]\n    ~~~~^^^\nKeyError: 0';

/** Each paste, and the program that it shows. */
const PASTES: [name: string, paste: string, program: string][] = [
  ["IPython that parses as annotations", "In [1]: x = 1\n\nIn [2]: x\nOut[2]: 1", "x = 1\n\nx"],
  [
    "IPython with a banner, a block and a traceback",
    `Python 3.12.1 (main) [GCC 11.2.0]\nIPython 8.2.0 -- Type '?' for help.\nIn [9]: class A:\n   ...:     x = 1\n   ...:\nIn [10]: A.y\n${"-".repeat(75)}\n----> 1 A.y\nIn [11]:`,
    "\n\nclass A:\n    x = 1\n\nA.y",
  ],
  ["IPython without its first prompt", "x = 1\nx + 1\nOut[1]: 2", "x = 1\nx + 1"],
  ["a notebook's cells", "In [1]:\nx = 1\n\nx\nOut[1]:\n1\nIn [ ]:\ny = x", "\nx = 1\n\nx\n\n\n\ny = x"],
  ["a printed notebook", "In [1]: if 1:\n            x = 1\n        x\nOut[1]: 1", "if 1:\n    x = 1\nx"],
  ["PyPy", ">>>> class A:\n....     x = 1\n.... \n>>>> A.x\n1\n>>>> ", "class A:\n    x = 1\n\nA.x"],
  [
    "MicroPython's paste mode",
    ">>> \npaste mode; Ctrl-C to cancel\n=== x = 1\n=== \n>>> x",
    "\n\nx = 1\n\nx",
  ],
  [
    "IDLE",
    "===== RESTART: Shell =====\n>>> @f\nclass A:\n\t...\n\n\tx = [1,\n2]\n\n>>> try:\n\tA.x\nexcept E:\n\tpass\n\n[1, 2]\n>>> def f():\n    ...\n",
    "\n@f\nclass A:\n\t...\n\n\tx = [1,\n2]\n\ntry:\n\tA.x\nexcept E:\n\tpass\n\n\ndef f():\n    ...",
  ],
  ["a first line without its prompt", "class A: pass\n>>> A", "class A: pass\nA"],
  [
    "a first block without its prompt",
    'class A:\n...     """Doc."""\n...\n>>> A',
    'class A:\n    """Doc."""\n\nA',
  ],
  ["a first line and its output", "print(int)\n<class 'int'>\n>>> 1", "print(int)\n\n1"],
  ["a first line of words alone", "this is odd\nx = 1\nx is x\n>>> 1", "\nx = 1\nx is x\n1"],
  ["a first sum and its value", "1 + 1\n2\n>>> 3", "1 + 1\n\n3"],
  ["a first line and its traceback", `f(1)[0]\n${TRACEBACK}\n>>> 1`, "f(1)[0]\n\n\n\n\n\n1"],
  [
    "a script and then a session",
    '$ python -i\nclass A:\n    """\n    >>> 1\n    """\n\na = A(\n)\n>>> a',
    '\nclass A:\n    """\n    >>> 1\n    """\n\na = A(\n)\na',
  ],
  [
    "a doctest among prose",
    "Slots\n~~~~~\nNote: this is odd\n- first\nIt's so:\n\n    >>> x = 1\n\nAnd then (twice):\n\n  >>> x\n  1",
    "\n\n\n\n\n\nx = 1\n\n\n\nx",
  ],
  [
    "tabs in a transcript",
    ">>> 'a\tb'\n>>> if 1:\n... \tx = '''\n... \t'''",
    "'a\tb'\nif 1:\n\tx = '''\n\t'''",
  ],
  ["printed lines that look like code", ">>> f()\nx = 1\nA.f()\n...\n>>> 1", "f()\n\n\n\n1"],
  ["prompts without spaces", ">>>x = 1\n>>>x", "x = 1\nx"],
  ["no-break spaces", "if\u00a01:\n\u00a0\u00a0x\u200b = '\u00a0'", "if 1:\n  x = '\u00a0'"],
  ["a web page's prompts", ">>>\u00a0if 1:\n\u2026\u00a0\u00a0\u00a0x", "if 1:\n  x"],
  [
    "an indented snippet",
    "# Cut.\n    if 1:\n        x = '''\n\t'''\n\n    x",
    "\nif 1:\n    x = '''\n\t'''\n\nx",
  ],
  ["a fence", fenced("python", "x = 1\nx"), "\nx = 1\nx"],
  ["a fence of tildes", "~~~py\nx\n~~~", "\nx"],
  ["a fence that is not closed", `${FENCE}\nx = 1`, "\nx = 1"],
  [
    "fences in a list and a quotation",
    `1. ${FENCE}py\n   x = 1\n   ${FENCE}\n> ${FENCE}\n> >>> x\n> ${FENCE}`,
    "\nx = 1\n\n\nx",
  ],
  [
    "a bug report",
    `# It's broken\nf(x) fails in a.py\n${fenced("sh", "x=1")}${fenced("Python", "x = 1")}Output:\n${fenced("", "1\nKeyError: 0")}${fenced("console", "$ python\n>>> x\n1")}${fenced("python", TRACEBACK)}Thanks!`,
    `${"\n".repeat(6)}x = 1${"\n".repeat(9)}x`,
  ],
  [
    "code beside a fence",
    `So:\n\n    class A:\n        x = 1\n\n${fenced("py", "A.x")}`,
    "\n\nclass A:\n    x = 1\n\n\nA.x",
  ],
];

const REFUSALS: [paste: string, reason: RegExp, line: number | undefined][] = [
  ["In [1]: x = 1\nIn [2]: %timeit x", /IPython magic/, 2],
  ["%%time\nx = 1", /IPython magic/, 1],
  ["x = 1\nfiles = !ls", /shell command/, 2],
  ["$ cat a.py\nx = 1", /shell command/, 1],
  ["In [1]: int?", /IPython's help/, 1],
  [">>> 1\n1\n>>> _ + 1", /earlier results/, 3],
  [">>> 1\n1\n\nclass A: pass", /no prompt/, 4],
  ["In [1]: x = 1\ny = x", /no prompt/, 2],
  ["x = = 1\n>>> x", /^SyntaxError/, 1],
  [fenced("c", "int x;"), /no Python in its code blocks/, undefined],
  [`Try:\n${fenced("", "x = 1\nclass:")}`, /^SyntaxError/, 4],
  ['{"cells": [], "metadata": {}, "nbformat": 4}', /Jupyter notebook/, undefined],
  ["  x = 1\ny = 2", /^IndentationError/, 1],
  ["<<<<<<< HEAD\nx = 1\n=======\nx = 2\n>>>>>>> other", /^SyntaxError/, 1],
  [`"""\n${fenced("python", "x = 1")}>>> 1\n"""\nclass:`, /^SyntaxError/, 7],
];

const REAL_FILES = [
  `"""\n${fenced("python", "x = 1")}>>> 1\nIn [1]: 2\n"""\n'\u00a0'\n`,
  "In = {}\nIn [1]: int = 2\n",
  "x = (7\n%len('ab'))\n...\n~~~x\n",
];

describe.each(EVERY_PYTHON)("%s", async (python) => {
  const oracle = await suiteOracle({ python });

  test.each(PASTES)("%s: the program that is shown is read, on the same lines", async (_, paste, program) => {
    const expected = (await read(oracle, program)).program;
    expect((await read(oracle, paste)).program).toEqual(expected);
    expect((await read(oracle, `${paste}\n`.replaceAll("\n", "\r\n"))).program).toEqual(expected);
  });

  test.each(REFUSALS)("%j is refused", async (paste, reason, line) => {
    const refusal = { kind: "invalid", reason: expect.stringMatching(reason), line };
    expect(await oracle.parse(Buffer.from(paste))).toEqual(refusal);
  });

  test.each(REAL_FILES)("%j is Python, and is left as it is", async (source) => {
    expect((await read(oracle, source)).source).toBe(source);
  });
});
