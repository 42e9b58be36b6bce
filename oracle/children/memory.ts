import { readFileSync } from "node:fs";

/** The memory that a process and its descendants hold, or 0 where there is no /proc to ask. */
export function residentBytes(pid: number): number {
  try {
    const kibibytes = /^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "latin1"))?.[1] ?? 0;
    return childrenOf(pid).reduce((sum, child) => sum + residentBytes(child), Number(kibibytes) * 1024);
  } catch {
    return 0;
  }
}

function childrenOf(pid: number): number[] {
  try {
    return readFileSync(`/proc/${pid}/task/${pid}/children`, "latin1").match(/\d+/g)?.map(Number) ?? [];
  } catch {
    return [];
  }
}
