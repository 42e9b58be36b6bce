// The Python that a test defines for itself. It keeps to what MicroPython and Skulpt can run.

import { str } from "../../program/build.js";
import { printExpression } from "../../program/print.js";
import { ANY_CALLABLE, CALLABLE_KINDS } from "../compare/reprs.js";
import type { Names } from "./names.js";

/**
 * How a test sees what its case prints. With `direct`, it need not: an `.exp` file holds it, or each `print` becomes
 * a check. `print` defines a function of that name. `stdout` replaces `sys.stdout`, which MicroPython does not allow.
 */
export type Capture = "direct" | "print" | "stdout";

export function capturePrint(names: Names): string {
  const printed = names.own("printed");
  return `${printed} = []


def print(*values, sep=" ", end="\\n"):
    ${printed}.append(sep.join([${names.builtIn("str")}(value) for value in values]) + end)


${takeOutput(names)}`;
}

export function captureStdout(names: Names): string {
  const [printed, recorder, sys] = ["printed", "Recorder", "sys"].map((name) => names.own(name));
  return `${printed} = []


class ${recorder}:
    def write(self, text):
        ${printed}.append(text)
        return ${names.builtIn("len")}(text)

    def flush(self):
        pass


${takeOutput(names)}


${names.own("stdout")} = ${sys}.stdout
${sys}.stdout = ${recorder}()`;
}

export function releaseStdout(names: Names): string {
  return `${names.own("sys")}.stdout = ${names.own("stdout")}`;
}

function takeOutput(names: Names): string {
  const printed = names.own("printed");
  return `def ${names.own("output")}():
    # What has been printed since the last call.
    text = "".join(${printed})
    ${printed}[:] = []
    return text`;
}

/** A way to print while the case's own output is captured. It must be defined before the capture starts. */
export function show(names: Names, capture: Capture): string {
  if (capture === "print") return `${names.own("show")} = print`;
  return `def ${names.own("show")}(value):
    ${names.own("stdout")}.write(${names.builtIn("str")}(value) + "\\n")`;
}

/** A gap opens no repr, or the pattern of an instance would match the repr of its bound method. */
export function matches(names: Names, gap: string, withCallables: boolean): string {
  const [self, len, range] = [names.own("matches"), names.builtIn("len"), names.builtIn("range")];
  const mark = printExpression(str(gap));
  const callables = `    if start.endswith("<${ANY_CALLABLE}"):
        # Any function or method may stand for a built-in one.
        for kind in (${CALLABLE_KINDS.map((kind) => printExpression(str(kind))).join(", ")}):
            if ${self}(text, start[:-${ANY_CALLABLE.length}] + kind + ${mark} + rest):
                return True
`;
  return `def ${self}(text, pattern):
    # ${mark} stands for what may vary, such as an address or the wording of a default repr.
    if ${mark} not in pattern:
        return text == pattern
    start, rest = pattern.split(${mark}, 1)
${withCallables ? callables : ""}    if not text.startswith(start):
        return False
    text = text[${len}(start):]
    for end in ${range}(${len}(text.split("\\n")[0]) + 1):
        if text[:end].count("<") <= text[:end].count(">") and ${self}(text[end:], rest):
            return True
    return False`;
}

export function missing(names: Names): string {
  return `def ${names.own("missing")}(text, parts):
    return [part for part in parts if part not in text]`;
}

export function importAs(module: string, names: Names): string {
  const name = names.own(module);
  return name === module ? `import ${module}` : `import ${module} as ${name}`;
}
