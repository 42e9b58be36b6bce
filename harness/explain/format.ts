/** An explanation as text and as a diagram. */
import type { Observation } from "../../program/observation.js";
import type { AccessEvent, Event, Explanation } from "../../runtime/explain/explanation.js";
import { withRepeatsCounted } from "../compare/describe.js";

export function formatExplanation(explanation: Explanation): string {
  const { line, source, observation, events, isCutShort, skippedLines } = explanation;
  const [first, ...rest] = source.trimEnd().split("\n");
  const skipped =
    skippedLines.length === 1 ? `line ${skippedLines[0]} is` : `lines ${skippedLines.join(", ")} are`;
  const story =
    events.length > 0 ? events.flatMap(formatEvent) : ["The step needs no rule of the object model."];
  return [
    `line ${line}: ${first}${rest.length > 0 ? " …" : ""}`,
    ...(skippedLines.length > 0 ? [`(${skipped} left out, for needing Python that the runtime lacks)`] : []),
    "",
    ...story,
    ...(isCutShort ? ["… and more, left out"] : []),
    "",
    ...formatOutcome(observation),
  ].join("\n");
}

function formatOutcome({ output, value, error }: Observation): string[] {
  const printed = output === "" ? [] : output.replace(/\n$/, "").split("\n");
  const ending = error
    ? `raises  ${error.type}: ${error.message}`
    : value === undefined
      ? "completes"
      : `gives   ${value}`;
  return [...withRepeatsCounted(printed).map((text) => `prints  ${text}`), ending];
}

const indent = (lines: readonly string[]) => lines.map((line) => `  ${line}`);

function headline({ access, name, subject }: AccessEvent): string {
  return `${access} ${name} ${access === "get" ? "from" : "on"} ${subject}`;
}

function formatEvent(event: Event): string[] {
  switch (event.kind) {
    case "access": {
      const dictionary = event.instanceDictionary ? [`instance dictionary: ${event.instanceDictionary}`] : [];
      return [headline(event), ...indent([...dictionary, ...event.events.flatMap(formatEvent)])];
    }
    case "search": {
      const width = Math.max(...event.mro.map((entry) => entry.class.length));
      const rows = event.mro.map(
        (entry) => `${entry.isFound ? "*" : " "} ${entry.class.padEnd(width)}  ${entry.holds ?? "-"}`,
      );
      return [
        `search for ${event.name} along the MRO of ${event.isMetaclass ? "the metaclass " : ""}${event.type}`,
        ...indent(rows),
      ];
    }
    case "rule":
      return [`=> ${event.text}`];
    case "hook":
      return [`call ${event.hook}`, ...indent(event.events.flatMap(formatEvent))];
    case "metaclass": {
      const candidates = event.bases.map(({ base, metaclass }) => `${metaclass} (of ${base})`);
      return [
        `metaclass: ${event.winner ?? "none"} wins among ${[event.requested, ...candidates].join(", ")}`,
      ];
    }
    case "merge": {
      const lines = event.remaining.map((line) => `[${line.join(" ")}]`).join(" ");
      return [`C3 merge ${lines}: ${event.taken === undefined ? "stuck" : `take ${event.taken}`}`];
    }
    case "layout":
      return [
        `class ${event.class} has the MRO ${event.mro.join(", ")}`,
        `its instances extend those of ${event.base} and take ${event.basicSize} bytes`,
        ...indent(event.fields.map(({ offset, name }) => formatField(offset, name))),
      ];
  }
}

function formatField(offset: number, name: string): string {
  return `${String(offset).padStart(4)}  ${name}${offset < 0 ? " (not at a fixed place in the object)" : ""}`;
}

/** A Mermaid flowchart, with bases above their subclasses and dotted lines to metaclasses. */
export function drawHierarchy({ classes }: Explanation): string {
  // Class names are any text at all, so only plain characters are written as they are.
  const escaped = (text: string) =>
    text.replace(/[^\w .,:()]/gu, (character) => `#${character.codePointAt(0)};`);
  const lines = classes.flatMap(({ name, holds, bases, metaclass }, index) => [
    `c${index}["${[name || " ", ...holds].map(escaped).join("<br>")}"]`,
    ...bases.map((base, position) => `c${index} -->${bases.length > 1 ? `|${position + 1}|` : ""} c${base}`),
    ...(metaclass === undefined ? [] : [`c${index} -.->|metaclass| c${metaclass}`]),
  ]);
  return ["flowchart BT", ...indent(lines)].join("\n");
}
