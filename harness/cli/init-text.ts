import { isAbsolute } from "node:path";
import { join } from "shlex";
import { BUILT_IN_ENGINE, RUNTIME } from "../../oracle/targets/spec.js";
import { formatMinorVersion } from "../../program/version.js";
import { sidesOf } from "../compare/describe.js";
import type { Plan } from "../init/plan.js";
import { descryDependency, isOutside, repositoryAbove, type Written } from "../init/project.js";
import { acceptedCampaign } from "../init/workflow.js";
import type { Judge } from "../judge/judge.js";
import type { Probed } from "../probe/probe.js";
import { SETTINGS, SETTINGS_FILE, type Settings } from "../settings/schema.js";
import { indent } from "./output.js";
import { describeSupport } from "./probe-text.js";

export function describeTarget(judge: Judge, { claims, follows }: Plan, probed: readonly Probed[]): string[] {
  const { target, oracle } = sidesOf(judge);
  const nearest = claims === follows ? "" : ` The nearest that descry knows is ${follows}.`;
  return [
    ...(claims ? [`${target} says that it is Python ${claims}.${nearest}`] : []),
    ...describeSupport(`Compared with ${oracle}, it`, probed),
  ];
}

export function describeFiles(files: readonly Written[]): string[] {
  return files.map(
    ({ file, outcome }) =>
      ({
        created: `Wrote ${file}`,
        extended: `Added to ${file}`,
        unchanged: `${file} needs no change`,
        kept: `Left ${file} as it is. To have it written again, delete it first`,
      })[outcome],
  );
}

/** What stands between the user and a green run. */
export function warningsFor(judge: Judge, plan: Plan, { build }: Settings): string[] {
  const { target = RUNTIME, python = "" } = plan.settings;
  const isFromNpm = target === RUNTIME || (BUILT_IN_ENGINE.test(target) && !target.includes(":"));
  const repository = repositoryAbove();
  const dependency = descryDependency();
  return [
    oracleWarning(judge, plan),
    isAbsolute(python) &&
      `"python" in ${SETTINGS_FILE} is a path on this machine. The workflow installs its own.`,
    !build && !isFromNpm && "The workflow does not build or install the target yet. Add a step that does.",
    dependency === undefined
      ? "The workflow gets descry from package.json, so add it to the devDependencies there."
      : isOutside(repository ?? ".", dependency) &&
        `package.json gets descry from ${dependency}, which CI will not have. Copy descry's tarball into the repository, install it from there and commit it.`,
    repository &&
      `GitHub runs only the workflows at the top of a repository. Move this one to ${repository}, and give its steps a working-directory.`,
  ].flatMap((warning) => warning || []);
}

export function nextSteps({ key, isDefault, settings }: Plan, { baseline }: Settings): string[] {
  const descry = (...words: string[]) =>
    `npx descry ${join([...words, ...(isDefault ? [] : ["--target", key])])}`;
  const look = ["To see what differs:", ...indent([descry("fuzz", "--runs", "300")])];
  if (baseline) return [...look, "The workflow fails only on what a pull request makes worse."];
  return [
    ...look,
    `To make CI green, accept today's differences, and commit ${settings.corpus ?? SETTINGS.corpus.default} with the files above:`,
    ...indent([
      descry("fuzz", ...acceptedCampaign(settings), "--save"),
      descry("corpus", "update", "--known", "not triaged yet"),
    ]),
  ];
}

function oracleWarning(judge: Judge, { key, follows, hasOracle }: Plan): string | undefined {
  const actual = formatMinorVersion(judge.python.version);
  if (follows === actual || judge.testsRuntime) return undefined;
  if (!follows)
    return `The target has no sys.version_info. If it does not follow Python ${actual}, set "python" in ${SETTINGS_FILE}.`;
  const cost = `differences between Python ${follows} and ${actual} will be findings too`;
  if (hasOracle) return `The oracle that you chose is of another version, so ${cost}.`;
  const again = join(["npx", "descry", "init", "--target", key]);
  return (
    `CPython ${follows} was not found, so ${cost}.\n` +
    `The workflow uses ${follows}. Install it, as with "uv python install ${follows}", and then run: ${again}`
  );
}
