/** Mistakes in the less travelled branches of a rule. */

import { edit } from "../../edit.js";
import { fault } from "../patch.js";

export const CORNER_FAULTS = [
  fault(
    "method-call-ignores-shadow",
    "An immediate call prefers the class's function to the instance's attribute",
    edit(
      "attributes/instances.ts",
      "if (own !== undefined) {",
      "if (own !== undefined && !(bindNonData !== bind && inherited && isMethodLike(inherited))) {",
    ),
  ),
  fault(
    "dict-assignment-copies",
    "Assigning __dict__ copies the dictionary",
    edit("attributes/instances.ts", "self.dict = value;", "self.dict = value?.copy();"),
  ),
  fault(
    "same-value-skips-metaclass-setter",
    "Storing what a class already holds is skipped",
    edit(
      "attributes/classes.ts",
      "setInstanceAttribute(type, exact, value);",
      "if (value === undefined || type.dict.get(exact) !== value) setInstanceAttribute(type, exact, value);",
    ),
  ),
  fault(
    "super-skips-none",
    "super passes over an attribute that is None",
    edit("types/super.ts", "if (found !== undefined) {", "if (found !== undefined && found !== None) {"),
  ),
  fault(
    "super-get-receives-this-class",
    "super gives its first argument to __get__ as an instance's owner",
    edit(
      "types/super.ts",
      "self === selfClass ? undefined : self, selfClass);",
      "self === selfClass ? undefined : self, self === selfClass ? selfClass : thisClass);",
    ),
  ),
  fault(
    "super-prefers-metaclass",
    "super takes a class for an instance when it is a subclass too",
    edit(
      "types/super.ts",
      "if (self instanceof PyType && isSubtype(self, thisClass)) return self;",
      `if (self instanceof PyType && isSubtype(self, thisClass) && !isSubtype(self.type, thisClass))
         return self;`,
    ),
  ),
  fault(
    "property-copy-keeps-getter-doc",
    "A property with a new getter keeps the old getter's docstring",
    edit(
      "types/property.ts",
      'self.docIsGetters && pick("getter") !== None ? None : (self.doc ?? None)',
      "self.doc ?? None",
    ),
  ),
  fault(
    "abstract-property-asks-only-getter",
    "A property is abstract only if its getter is",
    edit(
      "types/property.ts",
      "[self.getter, self.setter, self.deleter].some(isAbstract)",
      "isAbstract(self.getter)",
    ),
  ),
  fault(
    "method-of-method-is-flattened",
    "A method made from a bound method drops the inner self",
    edit(
      "types/method.ts",
      "return new PyMethod(callable, self);",
      "return new PyMethod(callable instanceof PyMethod ? callable.callable : callable, self);",
    ),
  ),
  fault(
    "new-arguments-prefer-plain-hook",
    "__getnewargs__ wins over __getnewargs_ex__",
    edit(
      "protocols/reduction.ts",
      'const pair = tupleFromHook(self, "__getnewargs_ex__");',
      `const plain = tupleFromHook(self, "__getnewargs__");
       if (plain) return [plain];
       const pair = tupleFromHook(self, "__getnewargs_ex__");`,
    ),
  ),
  fault(
    "reduce-dict-ignores-items",
    "A dict subclass is reduced without its own items()",
    edit("protocols/reduction.ts", 'callAttribute(self, "items")', 'callAttribute(self.copy(), "items")'),
  ),
  fault(
    "state-omits-none-slots",
    "A slot that holds None is left out of the state",
    edit(
      "protocols/reduction.ts",
      "if (value !== undefined) slots.set(name, value);",
      "if (value !== undefined && value !== None) slots.set(name, value);",
    ),
  ),
  fault(
    "implicit-classmethod-wraps-anything",
    "Any callable __class_getitem__ becomes a class method",
    edit(
      "classes/creation.ts",
      "typeOf(method) !== types.function) return;",
      "!typeOf(method).slots.call || method instanceof FunctionWrapper) return;",
    ),
  ),
  fault(
    "set-name-read-from-instance",
    "__set_name__ is read as an ordinary attribute",
    edit(
      "classes/creation.ts",
      'lookUpSpecial(value, "__set_name__")',
      `value instanceof PyType
         ? lookUpSpecial(value, "__set_name__") : findAttribute(value, "__set_name__")`,
    ),
  ),
  fault(
    "orig-bases-stored-before-body",
    "__orig_bases__ is stored before the body runs",
    edit(
      "classes/class-statement.ts",
      `const cell = body(namespace);
       if (bases !== written) setItem(namespace, "__orig_bases__", written);`,
      `if (bases !== written) setItem(namespace, "__orig_bases__", written);
       const cell = body(namespace);`,
    ),
  ),
  fault(
    "function-metaclass-lacks-prepare",
    "Only a metaclass that is a class is asked for __prepare__",
    edit(
      "classes/class-statement.ts",
      'findAttribute(metaclass, "__prepare__");',
      'metaclass instanceof PyType ? findAttribute(metaclass, "__prepare__") : undefined;',
    ),
  ),
  fault(
    "old-base-keeps-subclass",
    "After __bases__ is assigned, the old base still lists the class",
    edit(
      "classes/reassignment.ts",
      "for (const parent of before.bases.items) parent.subclasses.delete(type);",
      "",
    ),
  ),
  fault(
    "slots-lose-weakref-of-second-base",
    "A class with slots takes no weak references from another base",
    edit(
      "classes/slots-declaration.ts",
      "weak || (takesWeak && bases.some((other) => other.layout.weakOffset !== 0))",
      "weak",
    ),
  ),
  fault(
    "index-iterator-revives",
    "An exhausted __getitem__ iterator asks again",
    edit(
      "protocols/iteration.ts",
      `index = undefined;
       return undefined;`,
      "return undefined;",
    ),
  ),
  fault(
    "index-iterator-skips-failed-item",
    "A __getitem__ iterator moves on even if the item fails",
    edit(
      "protocols/iteration.ts",
      `const item = getItem(sequence, index);
       index++;`,
      "const item = getItem(sequence, index++);",
    ),
  ),
  fault(
    "loop-caches-next",
    "A built-in loop looks __next__ up once",
    edit(
      "protocols/iteration.ts",
      "return drain(getIterator(iterable));",
      `const iterator = getIterator(iterable);
       if (!typeOf(iterator).isHeap) return drain(iterator);
       const bound = lookUpSpecial(iterator, "__next__");
       return drain(iterator, bound && (() => call(bound)));`,
    ),
  ),
  fault(
    "mapping-pattern-takes-none-for-absent",
    "A key whose value is None does not match",
    edit(
      "protocols/matching.ts",
      "if (value === absent) return undefined;",
      'if (value === absent || typeName(value) === "NoneType") return undefined;',
    ),
  ),
  fault(
    "class-pattern-repeat-unchecked",
    "A keyword may repeat an attribute that a position took",
    edit("protocols/matching.ts", "seen.add(name);", ""),
  ),
  fault(
    "mapping-rest-is-the-subject",
    "**rest of a plain dict with no keys is the subject itself",
    edit(
      "../evaluator/patterns.ts",
      "const rest = new PyDict();",
      `if (keys.length === 0 && mapping instanceof PyDict && !mapping.type.isHeap) return mapping;
       const rest = new PyDict();`,
    ),
  ),
  fault(
    "subclass-check-shortcuts-identity",
    "issubclass(C, C) never asks the metaclass",
    edit(
      "protocols/instance-checks.ts",
      'return check(derived, classInfo, "__subclasscheck__"',
      `if (derived === classInfo && derived instanceof PyType) return true;
       return check(derived, classInfo, "__subclasscheck__"`,
    ),
  ),
  fault(
    "class-getitem-beats-metaclass",
    "__class_getitem__ wins over the metaclass's __getitem__",
    edit(
      "protocols/containers.ts",
      "if (slot) return slot(container, key);",
      `const hasHook = container instanceof PyType &&
         container.mro?.items.some(({ dict }) => dict.has("__class_getitem__"));
       if (slot && !hasHook) return slot(container, key);`,
    ),
  ),
  fault(
    "index-asks-int-subclass",
    "An int subclass is asked for its __index__",
    edit(
      "protocols/conversion.ts",
      "if (intOf(value) !== undefined) return value;",
      "if (intOf(value) !== undefined && !typeOf(value).isHeap) return value;",
    ),
  ),
  fault(
    "exit-subclass-thrown-into-delegate",
    "A subclass of GeneratorExit does not close the delegate",
    edit(
      "suspension/generator.ts",
      "isSubtype(thrown instanceof PyType ? thrown : typeOf(thrown), types.GeneratorExit)",
      "(thrown instanceof PyType ? thrown : typeOf(thrown)) === types.GeneratorExit",
    ),
  ),
  fault(
    "ignored-exit-ends-generator",
    "A generator that yields during close cannot be resumed",
    edit(
      "suspension/generator.ts",
      "throw this.ignoredExit();",
      `this.settle(undefined);
       throw this.ignoredExit();`,
    ),
  ),
  fault(
    "delegate-throw-drops-value",
    "A delegate's throw gets only the first argument",
    edit("suspension/delegation.ts", "call(method, args)", "call(method, args.slice(0, 1))"),
  ),
  fault(
    "exit-truth-outside-handler",
    "The result of __exit__ is tested after the exception is let go",
    edit(
      "../evaluator/exception-flow.ts",
      "isTrue(leave(outcome.type, outcome, outcome.traceback ?? None)) ? undefined",
      `((result) => {
         thread.handled = undefined;
         return isTrue(result);
       })(leave(outcome.type, outcome, outcome.traceback ?? None)) ? undefined`,
    ),
  ),
  fault(
    "handler-name-survives-raise",
    "The name of a handler stays bound if the handler raises",
    edit(
      "../evaluator/exception-flow.ts",
      "env.write(name, None);",
      `if (outcome instanceof PyException) rethrow(outcome);
       env.write(name, None);`,
    ),
  ),
  fault(
    "class-annotation-before-value",
    "An annotation is evaluated before the value is assigned",
    edit(
      "../evaluator/assignment.ts",
      "if (node.value) assign(node.target, evaluate(node.value, env), env);",
      `const isEager = !env.scope.bodyScope && !env.module.quotesAnnotations;
       if (node.value && isEager && env.namespace !== undefined && node.target.kind === "name") {
         const early = evaluate(node.annotation, env);
         assign(node.target, evaluate(node.value, env), env);
         return setItem(env.read("__annotations__"), env.scope.mangle(node.target.name), early);
       }
       if (node.value) assign(node.target, evaluate(node.value, env), env);`,
    ),
  ),
  fault(
    "fromkeys-skips-setitem",
    "fromkeys fills a dict subclass directly",
    edit(
      "../values/dict.ts",
      "setItem(made, key, value);",
      "made instanceof PyDict ? made.set(key, value) : setItem(made, key, value);",
    ),
  ),
  fault(
    "missing-read-from-instance",
    "__missing__ is read as an ordinary attribute",
    edit(
      "../values/dict.ts",
      'lookUpSpecial(self, "__missing__", "subscript.missing-key")',
      'findAttribute(self, "__missing__")',
    ),
  ),
  fault(
    "exception-args-only-by-init",
    "An exception whose __init__ skips its base has no args",
    edit(
      "../values/exceptions.ts",
      "new PyException(type, args),",
      "new PyException(type, type.isHeap ? [] : args),",
    ),
  ),
];
