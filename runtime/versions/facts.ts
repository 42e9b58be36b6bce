import type { PythonBuild } from "../../program/version.js";
import { BEHAVIOUR } from "./behaviour.js";
import { MESSAGES } from "./messages.js";
import { type Timeline, valueAt } from "./timeline.js";

type Settled<Table> = { readonly [Name in keyof Table]: Table[Name] extends Timeline<infer T> ? T : never };

export type Facts = Settled<typeof BEHAVIOUR> & PythonBuild & { readonly maxSize: bigint };

/** What is true of the CPython that the runtime follows now. Rules read this, never a version number. */
export let facts: Facts;
export let messages: Settled<typeof MESSAGES>;

export function factsOf(python: PythonBuild): Facts {
  return { ...settle(BEHAVIOUR, python), ...python, maxSize: 2n ** BigInt(8 * python.wordSize - 1) - 1n };
}

export function adoptFacts(python: PythonBuild): void {
  facts = factsOf(python);
  messages = settle(MESSAGES, python);
}

function settle<Table extends Record<string, Timeline<unknown>>>(
  table: Table,
  { version }: PythonBuild,
): Settled<Table> {
  const entries = Object.entries(table).map(([name, timeline]) => [name, valueAt(timeline, version)]);
  return Object.fromEntries(entries) as Settled<Table>;
}
