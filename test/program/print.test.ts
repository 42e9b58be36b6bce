import { describe, expect, test } from "vitest";
import { assign, bytes, str } from "../../program/build.js";
import { printProgram, toCase } from "../../program/print.js";
import { expectRoundTrip, read, suiteOracle } from "../oracle/support.js";

const oracle = await suiteOracle();
const parse = async (source: string) => (await read(oracle, source)).program;

const TIDY_SOURCES = [
  "(a + b) * c - (d - e) + f",
  "(-a) ** -b ** (c + d) + (a ** b) ** c",
  "(not a) == b and not (c or d) or (e or f)",
  "(a < b) < c <= d is not e not in f",
  "(a if b else c) if (d if e else f) else g if h else i",
  "(lambda: a)(lambda x, /, y=1, *, z, **k: x)",
  "(1).real + 1.5.real + 1e999",
  "f(*a, *(b or c), k=(n := 1), **d)",
  "f(x for x in (a if b else c) if (lambda: x) for y, z in x)",
  "f((x for x in y), 1)",
  "[(), (a,), (a, *b), {a}, {a: b, **(c or d)}, {k: v for k in a}]",
  "a[1:2, ::3] + a[:] + a[b,] + a[()] + a[(*b, c)]",
  String.raw`["it's", 'say "so"', "'\"", "\\\n\x00\u2028é", b"\xff'"]`,
  `f"{a!r:>{width}} {{b}} {c['key']} { {1: 2}} {(lambda: 1)} {(n := 1)}"`,
  String.raw`f"\"{a['k']}\n"`,
  `f"""{f"{a['k']}"}"""`,
  "a, (b, *c) = d = (1, 2)",
  "del a.b, (c, d)",
  "x: int = 1",
  "raise A from b",
  "from a.b import c as d, e",
  "with a as b, ((c, d)):\n    pass",
  "if n := a:\n    pass\nelif b:\n    c\nelse:\n    d\n    e",
  "for a, b in c:\n    break\nelse:\n    assert a, b",
  "try:\n    a\nexcept (A, B) as error:\n    b\nexcept:\n    raise\nelse:\n    c\nfinally:\n    d",
  "@a.b(1)\nclass A(B, metaclass=M): pass",
  "class A:\n    @property\n    def f(self, a: int = 1, *b) -> int: pass\n    def g():\n        global x\n        return",
];

describe("printing", () => {
  test.each(TIDY_SOURCES)("gives back the tidy source %j", async (source) => {
    const program = await parse(source);
    expect(printProgram(program)).toBe(`${source}\n`);
    await expectRoundTrip(oracle, program);
  });

  test("drops needless parentheses, blank lines and comments", async () => {
    const program = await parse("class A():\n\n  pass  # empty\nif (a): x = ((b) + (c * d)); y = 'e' 'f'");
    expect(printProgram(program)).toBe('class A: pass\nif a:\n    x = b + c * d\n    y = "ef"\n');
  });

  test("keeps lone surrogates and every byte", async () => {
    const everyByte = String.fromCharCode(...Array(256).keys());
    const texts = [str("\ud800 \udfff 😀"), str(everyByte), bytes(everyByte)];
    await expectRoundTrip(oracle, { steps: texts.map((text) => assign("x", text)) });
  });

  test("indents an opaque statement but not its strings, and counts its lines", async () => {
    const source = 'async def f():\n    """one\ntwo"""\n    await g()';
    const opaque = { kind: "opaqueStatement", construct: "async def", source } as const;
    const body = [opaque, assign("x", 1)];
    const printed = toCase({ steps: [{ kind: "if", test: str("a"), body, orElse: [] }] }, "file");
    expect(printed.source).toBe(
      'if "a":\n    async def f():\n        """one\ntwo"""\n        await g()\n    x = 1\n',
    );
    expect(printed.program.steps[0]).toMatchObject({ body: [{ line: 2 }, { line: 6 }] });
  });

  test("keeps opaque expressions", async () => {
    await expectRoundTrip(oracle, await parse("def f():\n    x = (yield 1) + 2j\n    g((yield))"));
  });
});
