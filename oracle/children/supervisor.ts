import { SetupError } from "../setup-error.js";
import type { Command, Ending } from "./child.js";
import { Connection, type Job, type Remains } from "./connection.js";
import { Nursery } from "./nursery.js";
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
 * Keeps a server running. When one fails, the job that it was on is tried again, alone and isolated in a
 * new server, and only that attempt counts. So a job is never blamed for what an earlier one left behind,
 * for a kill from outside or for a busy moment, and its parts show how far it got.
 */
export class Supervisor {
  readonly #nursery = new Nursery();
  readonly #label: string;
  readonly #command: (token: string) => Command;
  #connection: Connection | undefined;
  #retry: Job | undefined;
  #waiting: Job[] = [];
  #closed = false;

  constructor(label: string, command: (token: string) => Command) {
    this.#label = label;
    this.#command = command;
  }

  /** Starts the first server and gives its greeting. */
  async start(): Promise<string> {
    const greeting = await this.#connect().greeting;
    if (typeof greeting === "string") return greeting;
    await this.close();
    throw new StartError(this.#label, greeting);
  }

  ask<Part>(request: Request, timeoutSeconds: number): Promise<Answer<Part>> {
    return new Promise<Answer>((resolve, reject) => {
      this.#dispatch({ request, timeoutSeconds, resolve, reject });
    }) as Promise<Answer<Part>>;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#nursery.close();
  }

  #dispatch(job: Job): void {
    if (this.#closed) job.reject(new Error(`${this.#label} is closed`));
    else if (this.#retry) this.#waiting.push(job);
    else (this.#connection ?? this.#connect()).send(job);
  }

  #connect(): Connection {
    const connection = new Connection(this.#nursery, this.#command);
    this.#connection = connection;
    void Promise.all([connection.greeting, connection.ended]).then(([greeting, ending]) => {
      const remains = connection.remains(ending);
      this.#connection = undefined;
      if (typeof greeting === "string" || this.#closed) this.#recover(remains);
      else this.#giveUp(remains, new StartError(this.#label, greeting));
    });
    return connection;
  }

  #recover({ suspect, unstarted }: Remains): void {
    this.#waiting = [...unstarted, ...this.#waiting];
    if (suspect === undefined) this.#resume();
    else if (this.#closed) this.#giveUp({ suspect, unstarted: [] }, new Error(`${this.#label} is closed`));
    else if (suspect.job === this.#retry) suspect.job.resolve(suspect.answer);
    else this.#tryAlone(suspect.job);
  }

  #tryAlone(job: Job): void {
    this.#retry = {
      ...job,
      request: { ...job.request, isolated: true, streamed: true },
      resolve: (answer) => {
        job.resolve(answer);
        this.#resume();
      },
    };
    this.#connect().send(this.#retry);
  }

  #resume(): void {
    this.#retry = undefined;
    for (const job of this.#waiting.splice(0)) this.#dispatch(job);
  }

  #giveUp({ suspect, unstarted }: Remains, error: Error): void {
    this.#retry = undefined;
    for (const job of [suspect?.job, ...unstarted, ...this.#waiting.splice(0)]) job?.reject(error);
  }
}
