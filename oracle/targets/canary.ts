import type { Engine } from "../../program/target.js";
import { DESCRIBE_BUILT_INS } from "../wrapped/built-ins.js";

const START = "canary:";

const CANARY = `print("${START}")\n${DESCRIBE_BUILT_INS}print(_descry_describe())\n`;

/** Gives another text once a script has changed the engine's built-ins. */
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
