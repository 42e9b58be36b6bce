/** A program that parses its standard input with the CPython that its argument names, and prints the tree as JSON. */

import { buffer } from "node:stream/consumers";
import { startOracle } from "./oracle.js";
import { SetupError } from "./setup-error.js";

try {
  const source = await buffer(process.stdin);
  const oracle = await startOracle({ python: process.argv[2] });
  const parsed = await oracle.parse(source).finally(() => oracle.close());
  process.stdout.write(JSON.stringify(parsed));
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  process.stderr.write(error.message);
  process.exitCode = 1;
}
