import type { Observation, RaisedError } from "../../program/observation.js";
import type { Script, Span } from "./script.js";

/** What a script's output says of one of its cases. */
export interface Transcript {
  /** The steps that it finished. */
  readonly steps: readonly Observation[];
  readonly isFinished: boolean;
  /** The line of the step that was under way, if it did not finish. */
  readonly line?: number;
  /** The first steps of the spans in which it cannot be told which step raised, printed or was under way. */
  readonly unclear: readonly number[];
}

/** The records that follow one announcement. Each comes with the output before it. */
type Records = { readonly tag: string; readonly text: string; readonly output: string }[];

/** Reads back the cases that the script began. `rest` is whatever it printed after its last record. */
export function readTranscripts(
  script: Script,
  printed: string,
): { transcripts: Transcript[]; rest: string } {
  // Output and records alternate, and the newline that ends a record starts the next piece of output.
  const pieces = printed.replaceAll("\r\n", "\n").split(script.marker);
  const transcripts: Transcript[] = [];
  let announced: Records[] | undefined;
  const endCase = (isFinished: boolean) => {
    if (announced)
      transcripts.push(transcriptOf(script.spans[transcripts.length] ?? [], announced, isFinished));
  };

  for (let at = 1; at + 1 < pieces.length; at += 2) {
    const record = pieces[at] ?? "";
    const colon = record.indexOf(":");
    const tag = record.slice(0, colon);
    announced?.at(-1)?.push({ tag, text: record.slice(colon + 1), output: pieces[at - 1]?.slice(1) ?? "" });
    if (tag === "step") announced?.push([]);
    else if (tag === "case" || tag === "end") {
      endCase(true);
      announced = tag === "case" ? [] : undefined;
    }
  }
  endCase(false);
  return { transcripts, rest: pieces.at(-1) ?? "" };
}

function transcriptOf(
  spans: readonly Span[],
  announced: readonly Records[],
  isFinished: boolean,
): Transcript {
  const steps: Observation[] = [];
  const unclear: number[] = [];
  for (const [index, records] of announced.entries()) {
    const span = spans[index];
    const [only] = span?.steps ?? [];
    if (!span || !only) break;
    const isUnderWay = !isFinished && index === announced.length - 1;
    if (span.steps.length === 1) {
      if (isUnderWay) return { steps, isFinished, line: only.line, unclear };
      steps.push(observationOf(only.line, records));
    } else {
      const observations = isUnderWay ? undefined : readSpan(span, records);
      if (observations) steps.push(...observations);
      else unclear.push(span.first);
    }
  }
  return { steps, isFinished, unclear };
}

function observationOf(line: number, records: Records): Observation {
  const output = records.reduce((text, record) => text + record.output, "");
  const field = (name: string) => records.find(({ tag }) => tag === name)?.text;
  const errorWith = (prefix: string) => {
    const type = field(`${prefix}type`);
    return type === undefined ? undefined : { type, message: field(`${prefix}message`) ?? "" };
  };
  const summary = errorWith("");
  if (summary === undefined) {
    const value = field("value");
    return value === undefined ? { line, output } : { line, output, value };
  }
  const cause = errorWith("cause-");
  const notes = records.flatMap(({ tag, text }) => (tag === "note" ? text : []));
  const status = field("status");
  const error: RaisedError = {
    ...summary,
    ...(cause && { cause }),
    ...(notes.length > 0 && { notes }),
    ...(status && { exitStatus: Number(status) }),
  };
  return { line, output, error };
}

/** Only its expressions leave records, so this works only if nothing raised and the statements were silent. */
function readSpan({ steps }: Span, records: Records): Observation[] | undefined {
  const observations: Observation[] = [];
  let taken = 0;
  let followsStatement = false;
  for (const { line, kind } of steps) {
    const record = kind === "statement" ? undefined : records[taken++];
    if (record) {
      const isOwnLine = kind === "print" && record.output.indexOf("\n") === record.output.length - 1;
      if (record.tag !== "value" || (followsStatement && record.output !== "" && !isOwnLine))
        return undefined;
    }
    observations.push(record ? { line, output: record.output, value: record.text } : { line, output: "" });
    followsStatement = kind === "statement";
  }
  return records.length === taken + 1 && records[taken]?.output === "" ? observations : undefined;
}
