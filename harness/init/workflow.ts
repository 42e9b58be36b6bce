import { quote } from "shlex";
import { stringify } from "yaml";
import { SETTINGS, type Settings } from "../settings/schema.js";
import { slugOf } from "./entry.js";

const RUNS = 2000;
const SEED = 1;
/** Where the workflow checks out the base of a pull request. */
const BASE_FOLDER = "base";

export interface WorkflowPlan {
  /** The target's key in `targets`. */
  readonly key: string;
  /** What the settings file gives that target. */
  readonly settings: Settings;
  /** The minor version of CPython to install. Absent if the oracle is Pyodide. */
  readonly python: string | undefined;
  readonly build: string | undefined;
  /** The target as it is built from the base of a pull request. Without it, CI reruns an accepted campaign. */
  readonly baseline: string | undefined;
  readonly hasLockFile: boolean;
}

export function workflowFile(key: string): string {
  return `.github/workflows/descry-${slugOf(key)}.yml`;
}

/** The options that fix the cases of the accepted campaign, which CI and the person who accepts it must share. */
export function acceptedCampaign(settings: Settings): string[] {
  const unset = (["baseline", "time", "shard"] as const).filter((name) => settings[name] !== undefined);
  const { runs = RUNS, seed = SEED } = settings;
  return ["--runs", `${runs}`, "--seed", `${seed}`, ...unset.map((name) => `--no-${name}`)];
}

/** One of the two recipes in docs/ci.md. A user's text reaches the shell only through a variable or quotes. */
export function workflowFor({ key, settings, python, build, baseline, hasLockFile }: WorkflowPlan): string {
  const fuzz = [
    `npx --no descry fuzz --target ${literal(quote(key))}`,
    ...(python ? ['--python "$ORACLE"'] : []),
    ...(baseline ? [`--baseline "$BASELINE" --runs ${settings.runs ?? RUNS}`] : acceptedCampaign(settings)),
    "--json > result.json",
  ];
  const env = {
    ORACLE: python && expression("steps.oracle.outputs.python-path"),
    BASELINE: baseline && literal(baseline),
  };
  const steps = [
    { uses: "actions/checkout@v7" },
    baseline && {
      uses: "actions/checkout@v7",
      with: { ref: expression("github.event.pull_request.base.sha"), path: BASE_FOLDER },
    },
    { uses: "actions/setup-node@v7", with: { "node-version": 24 } },
    python && {
      id: "oracle",
      uses: "actions/setup-python@v7",
      with: { "python-version": python, "allow-prereleases": true },
    },
    { run: hasLockFile ? "npm ci" : "npm install" },
    build && { name: "Build", run: literal(build) },
    build && baseline && { name: "Build the base", "working-directory": BASE_FOLDER, run: literal(build) },
    { name: "Compare with CPython", run: fuzz.join(" "), ...((python || baseline) && { env }) },
    {
      if: expression("!cancelled()"),
      run: 'npx --no descry report result.json --markdown "$GITHUB_STEP_SUMMARY" --html report.html',
    },
    {
      if: "failure()",
      uses: "actions/upload-artifact@v7",
      with: { name: "findings", path: `${literal(settings.out ?? SETTINGS.out.default)}\nreport.html\n` },
    },
  ];
  const workflow = {
    name: `conformance of ${slugOf(key)}`,
    on: baseline ? "pull_request" : ["push", "pull_request"],
    permissions: { contents: "read" },
    // Later images have no builds of Python 3.8 or 3.9.
    jobs: { descry: { "runs-on": "ubuntu-24.04", steps: steps.filter(Boolean) } },
  };
  const note = build
    ? ""
    : '# Unless npm installs the target, build or install it before "Compare with CPython".\n';
  return note + stringify(workflow, { lineWidth: 0 });
}

function expression(code: string): string {
  return `\${{ ${code} }}`;
}

/** GitHub evaluates whatever follows these characters, in any value and before any shell sees it. */
function literal(text: string): string {
  return text.replaceAll("${{", () => `${expression("'$'")}{{`);
}
