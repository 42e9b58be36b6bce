import { expect, onTestFinished, test } from "vitest";
import {
  buildClass,
  call,
  followPython,
  getAttribute,
  PyDict,
  PyException,
  pythonFunction,
  repr,
  setAttribute,
  setItem,
  thread,
  types,
} from "../../runtime/object-model.js";

test("the object model works without the evaluator", () => {
  followPython({ version: [3, 12, 0], wordSize: 8 });
  const rules = [];
  const getter = pythonFunction(new PyDict(), "area(self)", () => 42n);
  const shape = buildClass("Shape", [], undefined, (namespace) => {
    setItem(namespace, "area", call(types.property, [getter]));
  });
  const instance = call(shape);
  setItem(getAttribute(instance, "__dict__"), "area", "hidden");

  thread.observer = { decided: (rule) => rules.push(rule) };
  // Other test files share the model.
  onTestFinished(() => {
    thread.observer = undefined;
  });
  expect(repr(getAttribute(instance, "area"))).toBe("42");
  expect(rules).toEqual(["get.hides-instance", "get.data-descriptor", "property.accessor"]);
  expect(() => setAttribute(instance, "area", 1n)).toThrow(PyException);
});
