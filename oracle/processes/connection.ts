import { randomUUID } from "node:crypto";
import { SETUP_TIMEOUT_SECONDS } from "../limits.js";
import type { Child, Command, Ending } from "./child.js";
import type { ChildProcesses } from "./child-processes.js";
import type { Answer, Reply, Request } from "./protocol.js";

const MAX_ANSWER_LENGTH = 2 ** 26;

/** A request that waits for its answer. */
export interface Question {
  readonly request: Request;
  readonly seconds: number;
  /** Hears each part as it comes. A number restarts the clock, with that many seconds. */
  onPart?(part: unknown): number | undefined;
  resolve(answer: Answer): void;
  reject(error: Error): void;
}

/** One life of a server process. Requests are written ahead, so that it never waits for the next. */
export class Connection {
  /** The server's first line, or how it ended without one. */
  readonly greeting: Promise<string | Ending>;
  readonly ended: Promise<Ending>;
  /** Oldest first. Not a Map, whose outgrown tables V8 links together, keeping old questions alive. */
  readonly unanswered: Question[] = [];
  readonly #token = randomUUID().slice(0, 8);
  readonly #child: Child;
  #greet: ((greeting: string | Ending) => void) | undefined;
  #state: "serving" | "spent" | "failed" = "serving";
  #currentId = 0;
  #parts: unknown[] = [];
  #answerLength = 0;
  #unfinishedLine = "";
  #unsent = "";

  constructor(children: ChildProcesses, command: (token: string) => Command) {
    this.greeting = new Promise((resolve) => {
      this.#greet = resolve;
    });
    this.#child = children.spawn(command(this.#token), (text) => this.#receive(text));
    this.#child.allow(SETUP_TIMEOUT_SECONDS);
    this.ended = this.#child.ended;
    void this.ended.then((ending) => this.#greet?.(ending));
  }

  send(question: Question): void {
    const id = this.#currentId + this.unanswered.length;
    this.unanswered.push(question);
    if (id === this.#currentId && this.#greet === undefined) this.#startClock();
    // Requests made in one turn of the event loop share a write.
    if (this.#unsent === "") process.nextTick(() => this.#flush());
    this.#unsent += `${JSON.stringify({ id, ...question.request })}\n`;
  }

  /** Once the server has ended, answers the question that it was on with how it ended. */
  blameCurrent({ halt: { stderr: all = "", ...halt } }: Ending): void {
    if (this.#state === "spent") return;
    const [stderr] = all.split(`${this.#token}${this.#currentId}\n`).at(-1)?.split(this.#token) ?? [];
    this.unanswered.shift()?.resolve({ parts: this.#parts, halt: { ...halt, ...(stderr && { stderr }) } });
  }

  #flush(): void {
    this.#child.write(this.#unsent);
    this.#unsent = "";
  }

  #startClock(): void {
    this.#child.allow(this.unanswered[0]?.seconds);
  }

  #receive(text: string): void {
    if (this.#state !== "serving") return;
    const lines = text.split("\n");
    lines[0] = this.#unfinishedLine + lines[0];
    this.#unfinishedLine = lines.pop() ?? "";
    for (const line of lines) {
      if (this.#state === "serving") this.#readLine(line);
    }
    if (this.#answerLength + this.#unfinishedLine.length > MAX_ANSWER_LENGTH)
      this.#fail("flooded its output");
  }

  #readLine(line: string): void {
    const message = line.startsWith(this.#token) ? line.slice(this.#token.length) : undefined;
    if (this.#greet === undefined) {
      this.#answerLength += line.length;
      const reply = message === undefined ? undefined : parseReply(message);
      if (reply === undefined) this.#fail("wrote garbage in place of a reply");
      else if (reply.id === this.#currentId) this.#accept(reply);
    } else if (message !== undefined) {
      // Lines before the greeting are the banner of some wrapper or start-up file.
      this.#greet(message.trimEnd());
      this.#greet = undefined;
      this.#startClock();
    }
  }

  #accept({ parts, end, halt, spent }: Reply): void {
    for (const part of parts) {
      this.#parts.push(part);
      const seconds = this.unanswered[0]?.onPart?.(part);
      if (seconds !== undefined) this.#child.allow(seconds);
    }
    if (halt?.kind === "crash") {
      this.#fail(halt.reason);
    } else if (end) {
      this.unanswered
        .shift()
        ?.resolve({ parts: this.#parts, ...(halt && { halt }), ...(spent && { spent }) });
      this.#currentId++;
      this.#parts = [];
      this.#answerLength = 0;
      this.#startClock();
      if (spent) {
        this.#state = "spent";
        void this.#child.stop("was used up");
      }
    }
  }

  #fail(reason: string): void {
    this.#state = "failed";
    void this.#child.stop(reason);
  }
}

function parseReply(message: string): Reply | undefined {
  try {
    return JSON.parse(message);
  } catch {
    return undefined;
  }
}
