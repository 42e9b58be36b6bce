import { describe, expect, test } from "vitest";
import { followPython } from "../../runtime/object-model.js";
import { hashText } from "../../runtime/values/text-hash.js";
import { EVERY_PYTHON, HAS_PYODIDE, outcomes, read, suiteOracle } from "../oracle/support.js";

const TEXTS = ["", "x", "eight by", "héllo wörld", "€", "abcdefgh😀"];

describe.each([...EVERY_PYTHON, ...(HAS_PYODIDE ? ["pyodide"] : [])])("on %s", async (python) => {
  const oracle = await suiteOracle({ python });

  test("text has the hash that it has in the oracle", async () => {
    const source = TEXTS.map((text) => `hash("${text}")\n`).join("");
    const expected = outcomes(await oracle.run(await read(oracle, source)));
    followPython(oracle.python);
    expect(TEXTS.map((text) => `${hashText(text)}`)).toEqual(expected);
  });
});
