import { delimiter } from "node:path";
import { Option } from "commander";
import { execaSync } from "execa";
import { quote } from "shlex";

/** Another implementation. `source .ci/tools` installs those that are not packages, and sets the variables. */
export interface Peer {
  /** The version of CPython that it follows. */
  readonly follows: string;
  /** The variable that names its executable, unless it is a JavaScript engine. */
  readonly variable?: string;
}

export const PEERS = {
  micropython: { follows: "3.8", variable: "DESCRY_MICROPYTHON" },
  pypy: { follows: "3.9", variable: "DESCRY_PYPY" },
  brython: { follows: "3.15" },
  skulpt: { follows: "3.8" },
} satisfies Record<string, Peer>;

export type PeerName = keyof typeof PEERS;

export const PEER_NAMES = Object.keys(PEERS) as PeerName[];

export function peersOption(): Option {
  return new Option("--peers <names...>", "the implementations to test")
    .choices(PEER_NAMES)
    .default(PEER_NAMES);
}

/** The engines always are, as packages. */
export function isInstalled(name: PeerName): boolean {
  const { variable }: Peer = PEERS[name];
  return variable === undefined || Boolean(process.env[variable]);
}

/** What `--target` takes. An engine is looked for in the working folder's packages. */
export function targetOf(name: PeerName): string {
  const { variable }: Peer = PEERS[name];
  return variable ? `${quote(required(variable))} {file}` : name;
}

/** The CPython that the peer is compared with. */
export function oracleOf(name: PeerName): string {
  const { follows } = PEERS[name];
  const python = required("DESCRY_PYTHONS")
    .split(delimiter)
    .find((executable) => execaSync(executable, ["--version"]).stdout.startsWith(`Python ${follows}.`));
  if (!python) throw new Error(`DESCRY_PYTHONS has no CPython ${follows}, which ${name} follows.`);
  return python;
}

export function required(variable: string): string {
  const value = process.env[variable];
  if (!value) throw new Error(`${variable} is not set. Run: source .ci/tools`);
  return value;
}
