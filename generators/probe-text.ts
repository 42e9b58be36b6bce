/** Pieces for writing probes as text. */

export const lines = (...parts: string[]): string => `${parts.join("\n")}\n`;

export const body = (header: string, ...members: string[]): string =>
  [`class ${header}:`, ...members.map((member) => `    ${member}`)].join("\n");

/** A class `A` with these members, then some steps. */
export const withA = (members: string | string[], ...steps: string[]): string =>
  lines(body("A", ...[members].flat()), ...steps);

/** A class `A` whose metaclass has this member, then some steps. */
export const withMeta = (member: string, ...steps: string[]): string =>
  lines(body("M(type)", member), "class A(metaclass=M): pass", ...steps);

export const B_OF_A = "class B(A): pass";

/** A class `A` with these members, then a coroutine with this body, which is run until it first suspends. */
export const awaitedProbe = (members: string[], ...statements: string[]): string =>
  withA(
    members,
    "async def f():",
    ...statements.map((line) => `    ${line}`),
    "try: f().send(None)",
    "except StopIteration: pass",
  );

export const EMPTY_ASYNC_ITERATOR = [
  "def __aiter__(self): return self",
  "async def __anext__(self): raise StopAsyncIteration",
];
