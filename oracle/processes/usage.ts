import { readFileSync } from "node:fs";

export interface Usage {
  readonly residentBytes: number;
  /** Time spent ready to run while other processes had the cores. */
  readonly starvedMilliseconds: number;
}

/** What a process and its descendants use. It is all zero where there is no /proc to ask. */
export function usageOf(pid: number): Usage {
  let residentBytes = Number(/^VmRSS:\s*(\d+)/m.exec(readProc(pid, "status"))?.[1] ?? 0) * 1024;
  let starvedMilliseconds = Number(readProc(pid, "schedstat").split(" ")[1] ?? 0) / 1e6;
  for (const child of readProc(pid, `task/${pid}/children`).match(/\d+/g) ?? []) {
    const usage = usageOf(Number(child));
    residentBytes += usage.residentBytes;
    starvedMilliseconds += usage.starvedMilliseconds;
  }
  return { residentBytes, starvedMilliseconds };
}

function readProc(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "latin1");
  } catch {
    return "";
  }
}
