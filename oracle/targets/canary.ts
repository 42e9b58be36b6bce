import type { Engine } from "../../program/target.js";

const START = "canary:";

/** Describes the built-in types that cases have within reach. */
const CANARY = `print("${START}")
for value in (None, True, 1, 1.5, "", (), [], {}, object(), object, lambda: 0, Exception()):
    kind = type(value)
    print(kind.__name__, len(dir(kind)))
`;

/**
 * A generated case changes nothing shared in CPython. But an engine may allow a change that CPython refuses,
 * such as to `None.__class__`, and later cases would be blamed for it. Then this gives another text.
 */
export async function describeBuiltIns(engine: Engine): Promise<string> {
  let output = "";
  try {
    await engine.execute(CANARY, (text) => {
      output += text;
    });
  } catch (error) {
    output += String(error);
  }
  // What comes before is left over from a `print` that failed half way.
  return output.slice(output.indexOf(START) + 1);
}
