import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execaSync } from "execa";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    /** One temporary folder for the whole run, since test files share their helper modules' folders. */
    scratch: string;
    python: string;
  }
}

export default function setUp(project: TestProject): () => void {
  const scratch = mkdtempSync(join(tmpdir(), "descry-tests-"));
  // The tests start Python thousands of times. A shim, or a package that hooks into `site`, can triple what that costs.
  execaSync("python3", ["-m", "venv", "--without-pip", join(scratch, "venv")]);
  project.provide("scratch", scratch);
  project.provide("python", join(scratch, "venv", "bin", "python3"));
  return () => rmSync(scratch, { recursive: true, force: true });
}
