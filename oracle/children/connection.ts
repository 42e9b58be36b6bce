import { randomUUID } from "node:crypto";
import { SETUP_TIMEOUT_SECONDS } from "../limits.js";
import type { Child, Command, Ending } from "./child.js";
import type { Nursery } from "./nursery.js";
import type { Answer, Reply, Request } from "./protocol.js";

const MAX_ANSWER_LENGTH = 2 ** 26;

export interface Job {
  readonly request: Request;
  readonly timeoutSeconds: number;
  resolve(answer: Answer): void;
  reject(error: Error): void;
}

/** What a server that has ended leaves undone. */
export interface Remains {
  /** The job that was under way when the server failed, and how far it had got. */
  readonly suspect?: { readonly job: Job; readonly answer: Answer };
  readonly unstarted: readonly Job[];
}

/** One life of a server process. Jobs are written ahead, so that it never waits for the next. */
export class Connection {
  /** The server's first line, or how it ended without one. */
  readonly greeting: Promise<string | Ending>;
  readonly ended: Promise<Ending>;
  readonly #token = randomUUID().slice(0, 8);
  readonly #child: Child;
  /** Oldest first. Not a Map, whose outgrown tables V8 links together, keeping finished jobs alive. */
  readonly #jobs: Job[] = [];
  #greet: ((greeting: string | Ending) => void) | undefined;
  #state: "serving" | "spent" | "failed" = "serving";
  #currentId = 0;
  #parts: unknown[] = [];
  #answerLength = 0;
  #unfinishedLine = "";
  #unsent = "";

  constructor(nursery: Nursery, command: (token: string) => Command) {
    this.greeting = new Promise((resolve) => {
      this.#greet = resolve;
    });
    this.#child = nursery.spawn(command(this.#token), (text) => this.#receive(text));
    this.#child.allow(SETUP_TIMEOUT_SECONDS);
    this.ended = this.#child.ended;
    void this.ended.then((ending) => this.#greet?.(ending));
  }

  send(job: Job): void {
    const id = this.#currentId + this.#jobs.length;
    this.#jobs.push(job);
    if (id === this.#currentId && this.#greet === undefined) this.#startClock();
    // Requests made in one turn of the event loop share a write.
    if (this.#unsent === "") process.nextTick(() => this.#flush());
    this.#unsent += `${JSON.stringify({ id, ...job.request })}\n`;
  }

  remains({ halt }: Ending): Remains {
    const [job, ...rest] = this.#jobs;
    if (job === undefined) return { unstarted: [] };
    if (this.#state === "spent") return { unstarted: [job, ...rest] };
    return { suspect: { job, answer: { parts: this.#parts, halt } }, unstarted: rest };
  }

  #flush(): void {
    this.#child.write(this.#unsent);
    this.#unsent = "";
  }

  #startClock(): void {
    this.#child.allow(this.#jobs[0]?.timeoutSeconds);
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
    for (const part of parts) this.#parts.push(part);
    if (halt?.kind === "crash") {
      this.#fail(halt.reason);
    } else if (end) {
      this.#jobs.shift()?.resolve({ parts: this.#parts, ...(halt && { halt }) });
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
