import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

export function isLink(file: string): boolean {
  return lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
}

/** Where a file's own name is, by whichever folders it was reached. Unlike a real path, this stops at a link. */
export function locationOf(file: string): string {
  const folder = dirname(file);
  return existsSync(folder) ? join(realpathSync.native(folder), basename(file)) : resolve(file);
}

/** The location of everything that these links lead to or through. Deleting any of it would break one. */
export function linkedFrom(links: readonly string[]): Set<string> {
  const reached = new Set<string>();
  for (const link of links) {
    let location = locationOf(link);
    while (isLink(location)) {
      location = locationOf(resolve(dirname(location), readlinkSync(location)));
      if (reached.has(location)) break;
      reached.add(location);
    }
  }
  return reached;
}
