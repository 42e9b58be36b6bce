import { readFileSync } from "node:fs";
import { execaSync } from "execa";
import { assert, asyncProperty } from "fast-check";
import { describe, expect, test } from "vitest";
import { programs } from "../../generators/programs.js";
import { walk } from "../../program/walk.js";
import { EVERY_PYTHON, expectRoundTrip, PYTHON, read, suiteOracle } from "./support.js";

const EVERY_KIND = String.raw`"""A docstring."""
import os.path as p, sys
from ..a import b as c, d
from e import *
x: int = 0x10
x.y: "later"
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
            await a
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
    const { program } = await read(oracle, EVERY_KIND);
    const kinds = new Set<string>();
    walk(program, (node) => void kinds.add(node.kind));
    expect(kinds).toEqual(KINDS);
    await expectRoundTrip(oracle, program);
  });

  test.each(["enum", "functools", "contextlib"])("gives back the standard library's %s", async (name) => {
    const path = execaSync(python, ["-c", `import ${name}; print(${name}.__file__)`]).stdout;
    await expectRoundTrip(oracle, (await read(oracle, readFileSync(path, "utf8"))).program);
  });
});
