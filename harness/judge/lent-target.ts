import { randomUUID } from "node:crypto";
import { BroadcastChannel } from "node:worker_threads";
import type { StartedTarget, TargetIdentity } from "../../oracle/targets/started.js";
import type { Case } from "../../program/case.js";
import { type Conditions, runOne } from "../../program/driver.js";
import type { Execution } from "../../program/observation.js";
import type { Target } from "../../program/target.js";
import { messageOf } from "../errors.js";

// A `Target` object cannot leave the thread that made it, so workers reach it over a channel.

export interface TargetAddress {
  readonly channel: string;
  readonly identity: TargetIdentity;
}

export interface LentTarget {
  readonly address: TargetAddress;
  close(): Promise<void>;
}

interface Call {
  readonly id: string;
  readonly testCase: Case;
  readonly conditions: Conditions | undefined;
}

type Result = { readonly id: string } & ({ readonly execution: Execution } | { readonly error: Error });

export async function lend(target: Target): Promise<LentTarget> {
  const { driverOf } = await import("../../oracle/targets/open.js");
  const driver = driverOf(target);
  const channel = new BroadcastChannel(randomUUID());
  let isOpen = true;
  const reply = (result: Result) => isOpen && channel.postMessage(result);
  listen<Call>(channel, ({ id, testCase, conditions }) => {
    runOne(driver, testCase, conditions)
      .then((execution) => reply({ id, execution }))
      .catch((error) => reply({ id, error: plainError(error) }));
  });
  const { name, version, form } = target;
  return {
    address: { channel: channel.name, identity: { name, version, form } },
    close() {
      isOpen = false;
      channel.close();
      return driver.close();
    },
  };
}

export function borrow({ channel: name, identity }: TargetAddress): StartedTarget {
  const channel = new BroadcastChannel(name);
  const waiting = new Map<string, (result: Result) => void>();
  listen<Call | Result>(channel, (message) => "testCase" in message || waiting.get(message.id)?.(message));
  const run = async (testCase: Case, conditions: Conditions | undefined) => {
    const id = randomUUID();
    channel.postMessage({ id, testCase, conditions } satisfies Call);
    const result = await new Promise<Result>((resolve) => waiting.set(id, resolve));
    waiting.delete(id);
    if ("error" in result) throw result.error;
    return result.execution;
  };
  return {
    identity,
    driver: {
      run: (cases, conditions) => cases.map((testCase) => run(testCase, conditions)),
      close: async () => channel.close(),
    },
  };
}

/** An engine's own exception may hold functions, which cannot be sent to another thread. */
function plainError(thrown: unknown): Error {
  return Object.assign(new Error(messageOf(thrown)), thrown instanceof Error && { stack: thrown.stack });
}

function listen<Message>(channel: BroadcastChannel, receive: (message: Message) => void): void {
  channel.onmessage = (event) => receive((event as { data: Message }).data);
}
