import { expect, test } from "vitest";
import { assign, call, def, defineClass, keyword, returns, term } from "../../program/build.js";
import { printProgram } from "../../program/print.js";
import { rewrite, someNode, walk } from "../../program/walk.js";

const untouched = assign("y", 2);
const program = {
  steps: [
    defineClass("A", [keyword("metaclass", "M")], def("f", "self", returns(call("g", "x")))),
    untouched,
  ],
};

test("walk reaches the nodes inside keywords and bodies, unless told to skip them", () => {
  const namesOutside = (skipped: string) => {
    const names: string[] = [];
    walk(program, (node) => {
      if (node.kind === "name") names.push(node.name);
      return node.kind !== skipped;
    });
    return names;
  };
  expect(namesOutside("")).toEqual(["M", "g", "x", "y"]);
  expect(namesOutside("function")).toEqual(["M", "y"]);
});

test("someNode looks at the root too", () => {
  expect(someNode(untouched, ({ kind }) => kind === "assign")).toBe(true);
  expect(someNode(untouched, ({ kind }) => kind === "call")).toBe(false);
});

test("rewrite splices blocks in and shares what it leaves alone", () => {
  const rewritten = rewrite(program, {
    expression: (node) => (node.kind === "name" && node.name === "x" ? term("z") : node),
    statement: (node) => (node.kind === "return" ? [assign("z", 1), node] : node),
  });
  expect(printProgram(rewritten)).toBe(
    "class A(metaclass=M):\n    def f(self):\n        z = 1\n        return g(z)\ny = 2\n",
  );
  expect(rewritten.steps[1]).toBe(untouched);
});
