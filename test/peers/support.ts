import { join } from "node:path";
import { quote } from "shlex";

/** This project's packages, Brython and Skulpt among them. */
export const PACKAGES = join(import.meta.dirname, "../../node_modules");

function command(executable: string | undefined): string | undefined {
  return executable ? `${quote(executable)} {file}` : undefined;
}

/** The peers that are installed, each with the Python that it follows. The two in JavaScript always are. */
export const PEERS = [
  { name: "brython", python: "3.15", spec: "brython" },
  { name: "skulpt", python: "3.8", spec: "skulpt" },
  { name: "micropython", python: "3.8", spec: command(process.env.DESCRY_MICROPYTHON) },
  { name: "pypy3", python: "3.9", spec: command(process.env.DESCRY_PYPY) },
].flatMap(({ spec, ...peer }) => (spec === undefined ? [] : [{ ...peer, spec }]));
