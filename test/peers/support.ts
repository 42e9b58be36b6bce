import { quote } from "shlex";

function command(executable: string | undefined): string | undefined {
  return executable ? `${quote(executable)} {file}` : undefined;
}

/** The peers that are installed. The two in JavaScript always are. */
export const PEERS = [
  { name: "brython", spec: "brython" },
  { name: "skulpt", spec: "skulpt" },
  { name: "micropython", spec: command(process.env.DESCRY_MICROPYTHON) },
  { name: "pypy3", spec: command(process.env.DESCRY_PYPY) },
].flatMap(({ name, spec }) => (spec === undefined ? [] : [{ name, spec }]));
