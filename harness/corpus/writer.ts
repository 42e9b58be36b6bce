import { randomUUID } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { causeOf, isSystemError, UsageError } from "../errors.js";
import { makeFolder } from "../folders.js";
import { checkFormat, FORMAT, FORMAT_FILE } from "./layout.js";

const TICKETS_FOLDER = ".writers";
/** A ticket or its draft. Anything else in the folder is someone else's, and is left alone. */
const TICKET = /^\d+@[^@]*@[\da-f-]{36}(?:@draft)?$/;
/** A turn takes milliseconds, so an older ticket was left by a writer that died, here or on another host. */
const ABANDONED_AFTER_MS = 30_000;
const LONGEST_PAUSE_MS = 20;

const GIT_ATTRIBUTES = "recorded/** merge=union linguist-generated\ncampaigns/** linguist-generated\n";

/** Replaces a file in one step: a reader, or a kill at any point, finds the old contents or the new. */
export type Write = (file: string, contents: string | Uint8Array) => void;

/**
 * Runs `change` while no other writer is changing the corpus. It is synchronous so that turns stay short.
 *
 * A writer puts down a ticket and then looks for others. If it is alone the turn is its own; otherwise it
 * withdraws and tries again. No two tickets share a name, so clearing a dead writer's cannot hit a live one.
 */
export async function changeCorpus<Result>(
  directory: string,
  change: (write: Write) => Result,
): Promise<Result> {
  const folder = join(directory, TICKETS_FOLDER);
  const ticket = `${process.pid}@${encodeURIComponent(hostname())}@${randomUUID()}`;
  const draft = join(folder, `${ticket}@draft`);
  const write: Write = (file, contents) => {
    writeFileSync(draft, contents, { flush: true });
    makeFolder(dirname(file));
    renameSync(draft, file);
  };

  checkFormat(directory);
  try {
    while (!takeTurn(folder, ticket)) await sleep(Math.random() * LONGEST_PAUSE_MS);
    try {
      // Each format reads the files of those before it, so an upgrade changes nothing else.
      if (checkFormat(directory) < FORMAT) write(join(directory, FORMAT_FILE), `{ "format": ${FORMAT} }\n`);
      if (!existsSync(join(directory, ".gitattributes")))
        write(join(directory, ".gitattributes"), GIT_ATTRIBUTES);
      return change(write);
    } finally {
      rmSync(draft, { force: true });
      rmSync(join(folder, ticket), { force: true });
      tolerating(["ENOTEMPTY", "EEXIST", "ENOENT", "ENOTDIR"], () => rmdirSync(folder));
    }
  } catch (error) {
    throw isSystemError(error) ? new UsageError(`cannot write to ${directory}: ${causeOf(error)}`) : error;
  }
}

function takeTurn(folder: string, ticket: string): boolean {
  makeFolder(dirname(folder));
  tolerating(["EEXIST"], () => mkdirSync(folder));
  // The last writer to leave removes the folder, perhaps just now.
  if (!tolerating(["ENOENT"], () => writeFileSync(join(folder, ticket), ""))) return false;
  const others = readdirSync(folder).filter((name) => name !== ticket && TICKET.test(name));
  if (others.length === 0) return true;
  rmSync(join(folder, ticket));
  for (const other of others) {
    if (isAbandoned(folder, other)) rmSync(join(folder, other), { force: true });
  }
  return false;
}

function isAbandoned(folder: string, ticket: string): boolean {
  const [pid, host] = ticket.split("@");
  const isLocal = host === encodeURIComponent(hostname());
  if (isLocal && !isAlive(Number(pid))) return true;
  const written = statSync(join(folder, ticket), { throwIfNoEntry: false })?.mtimeMs;
  return written !== undefined && Math.abs(Date.now() - written) > ABANDONED_AFTER_MS;
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return isSystemError(error) && error.code === "EPERM";
  }
}

/** Returns whether `action` succeeded. */
function tolerating(codes: readonly string[], action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    if (isSystemError(error) && codes.includes(error.code)) return false;
    throw error;
  }
}
