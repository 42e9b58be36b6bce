import { SetupError } from "../setup-error.js";
import type { Command, Ending } from "./child.js";
import type { ChildProcesses } from "./child-processes.js";
import { Connection, type Question } from "./connection.js";
import type { Answer, Request } from "./protocol.js";

/** The server could not get as far as its greeting. */
export class StartError extends SetupError {
  readonly ending: Ending;

  constructor(label: string, ending: Ending) {
    const detail = ending.halt.stderr?.trim().split("\n").at(-1);
    const { reason } = ending.halt;
    const outcome = ending.cause === "unstartable" ? reason : `did not start as expected: ${reason}`;
    super(`${label} ${outcome}${detail ? `: ${detail}` : ""}`);
    this.ending = ending;
  }
}

/**
 * A process that answers requests, started when it is needed. If it fails, the request that it was on is answered
 * with the halt, and those behind it go to a new process.
 */
export class Server {
  #connection: Connection | undefined;

  constructor(
    private readonly children: ChildProcesses,
    private readonly label: string,
    private readonly command: (token: string) => Command,
  ) {}

  /** Starts the process and gives its greeting. */
  async start(): Promise<string> {
    const greeting = await this.#connect().greeting;
    if (typeof greeting === "string") return greeting;
    throw new StartError(this.label, greeting);
  }

  ask<Part>(
    request: Request,
    seconds: number,
    onPart?: (part: Part) => number | undefined,
  ): Promise<Answer<Part>> {
    return new Promise((resolve, reject) =>
      this.#send({ request, seconds, onPart, resolve, reject } as Question),
    );
  }

  #send(question: Question): void {
    if (this.children.isClosed) question.reject(new Error(`${this.label} is closed`));
    else (this.#connection ?? this.#connect()).send(question);
  }

  #connect(): Connection {
    const connection = new Connection(this.children, this.command);
    this.#connection = connection;
    void Promise.all([connection.greeting, connection.ended]).then(([greeting, ending]) => {
      this.#connection = undefined;
      const hasServed = typeof greeting === "string";
      if (hasServed && !this.children.isClosed) connection.blameCurrent(ending);
      for (const question of connection.unanswered) {
        if (hasServed || this.children.isClosed) this.#send(question);
        else question.reject(new StartError(this.label, greeting));
      }
    });
    return connection;
  }
}
