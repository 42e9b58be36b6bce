import type { PeerName } from "../peers.js";
import { BRYTHON } from "./bank/brython.js";
import { MICROPYTHON } from "./bank/micropython.js";
import { PYPY } from "./bank/pypy.js";
import { SKULPT } from "./bank/skulpt.js";
import { type Builds, engineBuilds, launchedBuilds } from "./builds.js";

export const BANK: Record<PeerName, Builds> = {
  micropython: launchedBuilds("micropython", MICROPYTHON),
  pypy: launchedBuilds("pypy", PYPY),
  brython: engineBuilds("brython", BRYTHON),
  skulpt: engineBuilds("skulpt", SKULPT),
};
