/** Mistakes of a compiler: in names and scopes, in the order of evaluation, and in what it assumes of `self`. */

import { edit } from "../../edit.js";
import { reported } from "../patch.js";

const DEFINITIONS = "../evaluator/definitions.ts";

export const COMPILATION_FAULTS = [
  reported(
    "RustPython/RustPython#2296",
    "private-attribute-not-mangled",
    "A private name is mangled as a variable, but not after a dot",
    edit(
      "../evaluator/assignment.ts",
      "const name = env.scope.attributeName(subject, target.name); return {",
      "const name = target.name; return {",
    ),
    edit("../evaluator/expressions.ts", "env.scope.attributeName(subject, node.name)", "node.name"),
  ),
  reported(
    "cython/cython#3123",
    "private-parameter-not-mangled",
    "A private parameter answers to the keyword as it was written",
    edit(
      DEFINITIONS,
      "scope.ownVariables.slice(0, parameters.length)",
      'scope.ownVariables.slice(0, parameters.length).map((name) => name.replace(/^_[^_]+__/, "__"))',
    ),
  ),
  reported(
    "micropython/micropython#12150",
    "private-global-not-mangled",
    "A method finds a private global under the name as it was written",
    edit("../evaluator/environment.ts", "readItem(this.globals, name)", "readItem(this.globals, written)"),
  ),
  reported(
    "Nuitka/Nuitka#3846",
    "class-cell-filled-after-hooks",
    "The __class__ cell is empty while __set_name__ and __init_subclass__ run",
    edit(
      "classes/creation.ts",
      "announceNames(type);",
      'const cell = namespace.get("__classcell__"); if (cell) cell.contents = undefined; announceNames(type);',
    ),
    edit(
      "classes/creation.ts",
      "announceSubclass(type, kwargs);",
      "announceSubclass(type, kwargs); if (cell) cell.contents = type;",
    ),
  ),
  reported(
    "cython/cython#7722",
    "class-cell-holds-decorated-class",
    "The __class__ cell gets what the decorators returned",
    edit(
      DEFINITIONS,
      "return inner.classCell;",
      "env.lastClassCell = inner.classCell; return inner.classCell;",
    ),
    edit(
      DEFINITIONS,
      "call(decorator, [value])",
      '{ const result = call(decorator, [value]); if (node.kind === "class" && env.lastClassCell) env.lastClassCell.contents = result; return result; }',
    ),
  ),
  reported(
    "cython/cython#3246",
    "super-fails-in-local-class",
    "A class inside a function gets no __class__ cell",
    edit(
      "../evaluator/environment.ts",
      '!this.scope.freeVariables.includes("__class__")',
      '!this.scope.freeVariables.includes("__class__") || this.scope.parent?.parent?.kind === "function"',
    ),
  ),
  reported(
    "Nuitka/Nuitka#167",
    "super-loses-captured-self",
    "super() does not find a first argument that an inner function shares",
    edit(
      "../evaluator/environment.ts",
      "if (self === undefined) throw runtimeError",
      "if (self === undefined || this.scope.names.get(this.scope.ownVariables[0])?.isShared) throw runtimeError",
    ),
  ),
  reported(
    "cython/cython#1379",
    "qualname-ignores-global",
    "A definition that is declared global is still named after its function",
    edit(
      DEFINITIONS,
      '=== "global" ? name : env.prefix + name',
      '=== "global" ? env.prefix + name : env.prefix + name',
    ),
  ),
  reported(
    "brython-dev/brython#2867",
    "qualname-lacks-locals",
    "A definition inside a function has no <locals> in its __qualname__",
    edit(DEFINITIONS, ".<locals>.", "."),
  ),
  reported(
    "brython-dev/brython#2858",
    "qualname-stops-at-own-class",
    "A method of a nested class is named after that class alone",
    edit(
      DEFINITIONS,
      "const qualifiedName = qualify(name, outer);",
      'const qualifiedName = outer.scope.parent?.kind === "class" && outer.scope.kind === "class" ? outer.scope.className + "." + name : qualify(name, outer);',
    ),
  ),
  reported(
    "cython/cython#4447",
    "class-body-cannot-read-its-names",
    "__module__ and __qualname__ are not variables of a class body",
    edit(
      "../evaluator/environment.ts",
      "const value = readItem(namespace, name);",
      "const value = /^__(module|qualname)__$/.test(name) ? undefined : readItem(namespace, name);",
    ),
  ),
  reported(
    "cython/cython#4151",
    "decorated-class-loses-annotations",
    "The annotations of a class with a decorator are not stored",
    edit(
      "../evaluator/assignment.ts",
      "if (env.namespace === undefined) return;",
      "if (env.namespace === undefined || env.scope.node.decorators?.length > 0) return;",
    ),
  ),
  reported(
    "Nuitka/Nuitka#174",
    "local-annotation-is-stored",
    "The annotation of a function's variable is treated like that of a class's",
    edit("../evaluator/assignment.ts", "if (env.namespace === undefined) return;", ""),
  ),
  reported(
    "TranscryptOrg/Transcrypt#100",
    "method-decorator-ignored",
    "In a class body, only the built-in decorators are applied",
    edit(
      DEFINITIONS,
      "call(decorator, [value])",
      '(env.scope.kind === "class" && decorator instanceof PyFunction ? value : call(decorator, [value]))',
    ),
  ),
  reported(
    "algorandfoundation/puya#348",
    "augmented-target-evaluated-twice",
    "An augmented assignment evaluates its target to read, and again to write",
    edit(
      "../evaluator/assignment.ts",
      "const place = locate(target, env);",
      "const place = { get: () => locate(target, env).get(), set: (result) => locate(target, env).set(result) };",
    ),
  ),
  reported(
    "flexxui/pscript#57",
    "return-skips-exit",
    "Leaving a with statement by return, break or continue does not call __exit__",
    edit(
      "../evaluator/exception-flow.ts",
      "leave(None, None, None);",
      "if (!outcome) leave(None, None, None);",
    ),
  ),
  reported(
    "skulpt/skulpt#1400",
    "failing-exit-called-twice",
    "An error from __exit__ on the way out of a return is handed to __exit__ again",
    edit(
      "../evaluator/exception-flow.ts",
      "return executeWith(node, env, depth + 1);",
      "const jump = executeWith(node, env, depth + 1); if (jump) leave(None, None, None); return jump;",
    ),
  ),
  reported(
    "python/mypy#21013",
    "self-ignores-override",
    "A method reads its own class's variable through self, though a subclass overrides it",
    edit(
      "../evaluator/expressions.ts",
      'case "attribute":',
      `case "attribute":
        if (node.object.name === "self" && env.scope.className) {
          const self = env.read("self");
          const own = self.type?.mro?.items.find(({ name }) => name === env.scope.className)?.dict.get(node.name);
          if (typeof own === "string" && !node.name.startsWith("__") && !self.dict?.has(node.name)) return own;
        }`,
    ),
  ),
];
