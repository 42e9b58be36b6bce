import { join } from "node:path";
import { isInstalled, PEER_NAMES, PEERS as TABLE, targetOf } from "../../tools/peers.js";

/** This project's packages, Brython and Skulpt among them. */
export const PACKAGES = join(import.meta.dirname, "../../node_modules");

/** The peers that are installed, each with its name in the corpus and the Python that it follows. */
export const PEERS = PEER_NAMES.filter(isInstalled).map((peer) => ({
  peer,
  name: peer === "pypy" ? "pypy3" : peer,
  python: TABLE[peer].follows,
  spec: targetOf(peer),
}));
