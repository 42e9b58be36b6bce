import type { Execution, Halt, Observation } from "../../program/observation.js";
import type { Script } from "./script.js";

const STDOUT_TAIL_LENGTH = 2000;

interface Draft {
  readonly line: number;
  readonly fields: Map<string, string>;
  readonly notes: string[];
  output: string;
}

/** Reads a script's observations back from all that it printed. `halt` is how it ended, if badly. */
export function readExecution(script: Script, printed: string, halt: Halt | undefined): Execution {
  const text = printed.replaceAll("\r\n", "\n");
  const record = new RegExp(`${script.marker}([a-z-]+):([^]*?)${script.marker}\n`, "g");
  const drafts: Draft[] = [];
  let position = 0;
  let finished = false;
  for (const { 0: whole, 1: tag = "", 2: content = "", index } of text.matchAll(record)) {
    const draft = drafts.at(-1);
    if (draft) draft.output += text.slice(position, index);
    position = index + whole.length;
    finished = tag === "end";
    if (finished) break;
    if (tag === "step") {
      drafts.push({ line: script.lines[Number(content)] ?? 0, fields: new Map(), notes: [], output: "" });
    } else if (tag === "note") draft?.notes.push(content);
    else draft?.fields.set(tag, content);
  }
  if (finished && halt === undefined) return { steps: drafts.map(toObservation) };

  const interrupted = finished ? undefined : drafts.pop();
  // Some interpreters write their tracebacks to standard output.
  const stderr = halt?.stderr ?? text.slice(position).slice(-STDOUT_TAIL_LENGTH);
  return {
    steps: drafts.map(toObservation),
    halt: {
      ...(halt ?? { kind: "crash", reason: "stopped before the end of the script" }),
      ...(interrupted && { line: interrupted.line }),
      ...(stderr !== "" && { stderr }),
      script: script.text,
    },
  };
}

function toObservation({ line, output, fields, notes }: Draft): Observation {
  const error = errorIn(fields, "");
  if (error === undefined) {
    const value = fields.get("value");
    return value === undefined ? { line, output } : { line, output, value };
  }
  const cause = errorIn(fields, "cause-");
  return { line, output, error: { ...error, ...(cause && { cause }), ...(notes.length > 0 && { notes }) } };
}

function errorIn(fields: Draft["fields"], prefix: string): { type: string; message: string } | undefined {
  const type = fields.get(`${prefix}type`);
  return type === undefined ? undefined : { type, message: fields.get(`${prefix}message`) ?? "" };
}
