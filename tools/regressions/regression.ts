/** Something that a peer gets right, and a change that breaks it. */
export interface Regression<Patch> {
  readonly name: string;
  /** What the implementer got wrong. */
  readonly mistake: string;
  readonly patch: Patch;
  /** A few lines of Python that show it. */
  readonly witness: string;
}

/** Python that launcher.py runs before each script. */
export type LauncherPatch = string;

/** An edit to an engine's bundle. `from` occurs exactly once there, layout aside. */
export type EnginePatch = readonly [from: string, to: string];
