import { readFileSync } from "node:fs";
import { execaSync } from "execa";
import { assert, asyncProperty } from "fast-check";
import { describe, expect, test } from "vitest";
import { programs } from "../../generators/programs.js";
import { isAtLeast, type Release } from "../../program/version.js";
import { walk } from "../../program/walk.js";
import { EVERY_PYTHON, expectRoundTrip, PYTHON, read, suiteOracle } from "./support.js";

const EVERY_KIND = String.raw`"""A docstring."""
import os.path as p, sys
from ..a import b as c, d
from e import *
x: int = 0x10
x.y: "later"
(x): int
a = b, *c = [1.5, 1e999, 1e-7, b"\x00\xff", "\ud800\n'\"é😀", ..., None, True], {1}, {1: 2, **d}, ()
a **= -b ** -c - (d - e) @ ~f
del a, b[1:2, ::3], c.d
assert not a < b is not c and (d or e), (f := 1)
print(f"{a!r:>{width}} {{text}} {b=}" "more", *rest, end=2j, **options)
(lambda a, /, b=1, *c, d, e=2, **f: a if b else c)((each for each in x if each if y for z in each))
[a for a in b], {a for a in b}, {a: b for a, b in c}, (1).real
@decorator(1)
class A(B, *bases, metaclass=M, **keywords):
    def f(self, a: int = 1, *, b) -> None:
        global g
        def inner():
            nonlocal a
            return (yield a)
        async def waiting():
            async with a as b:
                async for c in (await a) ** -await b:
                    yield [d async for d in c if await d]
        x = yield from (yield)
for a in b:
    while c:
        if a:
            break
        elif b:
            continue
        else:
            pass
    else:
        raise
else:
    raise A from B
try:
    with a as (b, c), d:
        pass
except (A, B) as error:
    pass
except:
    pass
else:
    pass
finally:
    pass
`;

const EVERY_PATTERN = `match a, *b:
    case -1 | 1.5 | 2 - 3j | "text" | b"" | None | a.b if (c := d):
        pass
    case [first, *rest] | (rest, *_, first) as whole:
        match c := first:
            case ((1 | 2) | 3 as inner) as outer,: pass
    case {1: [], a.b: {}, **rest}: pass
    case a.B(_, C(), name=value, __private=(1 as value2) | value2): pass
    case _: pass
`;

const NEWER_SYNTAX: readonly { since: Release; kinds: string[]; source: string }[] = [
  { since: "3.10", kinds: ["match"], source: EVERY_PATTERN },
  {
    since: "3.12",
    kinds: ["typeAlias"],
    source:
      "type X = int\ntype Y[T: (int, str)] = T\nclass A[T: int, *Ts, **P](B):\n  def f[U](self): pass\n",
  },
  { since: "3.13", kinds: [], source: "class A[T: int = bool, *Ts = *tuple[int], **P = [int]]: pass\n" },
];

const SYNTAX = readFileSync(new URL("../../program/syntax.ts", import.meta.url), "utf8");
const KINDS = new Set(SYNTAX.match(/(?<=readonly kind: ")\w+/g));

describe.each(EVERY_PYTHON)("printing a program and parsing it with %s", async (python) => {
  const oracle = await suiteOracle({ python });

  test("gives back a generated program", async () => {
    const arbitrary = programs({ version: oracle.python.version, includeAvoided: true });
    await assert(
      asyncProperty(arbitrary, (program) => expectRoundTrip(oracle, program)),
      { seed: 1, numRuns: python === PYTHON ? 60 : 20 },
    );
  });

  test("gives back every kind of node", async () => {
    const known = NEWER_SYNTAX.filter(({ since }) => isAtLeast(oracle.python.version, since));
    const { program } = await read(oracle, EVERY_KIND + known.map(({ source }) => source).join(""));
    const kinds = new Set(NEWER_SYNTAX.flatMap((syntax) => (known.includes(syntax) ? [] : syntax.kinds)));
    walk(program, (node) => void kinds.add(node.kind));
    expect(kinds).toEqual(KINDS);
    await expectRoundTrip(oracle, program);
  });

  test.each(["enum", "functools", "contextlib"])("gives back the standard library's %s", async (name) => {
    const path = execaSync(python, ["-c", `import ${name}; print(${name}.__file__)`]).stdout;
    await expectRoundTrip(oracle, (await read(oracle, readFileSync(path, "utf8"))).program);
  });
});
