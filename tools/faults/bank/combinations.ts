/** Mistakes that show only when two conditions meet. The two about buffers need CPython 3.12. */

import { edit } from "../../edit.js";
import { fault } from "../patch.js";

export const COMBINATION_FAULTS = [
  fault(
    "private-walrus-not-mangled",
    "A private name that := binds in a class body keeps its spelling",
    edit(
      "../evaluator/expressions.ts",
      "env.write(node.name, value);",
      `if (env.scope.kind === "class" && env.scope.mangle(node.name) !== node.name) env.namespace.set?.(node.name, value);
       else env.write(node.name, value);`,
    ),
  ),
  fault(
    "private-keyword-default-not-mangled",
    "The default of a private keyword-only parameter is stored unmangled",
    edit(
      "../evaluator/definitions.ts",
      "keywordDefaults.push([env.scope.mangle(name),",
      "keywordDefaults.push([name,",
    ),
  ),
  fault(
    "private-annotation-not-mangled",
    "A private class variable is annotated under its written name",
    edit("../evaluator/annotations.ts", "env.scope.mangle(target.name), value", "target.name, value"),
    edit("../evaluator/annotations.ts", "owner.mangle(node.target.name)", "node.target.name"),
  ),
  fault(
    "call-keyword-mangled",
    "A private keyword of a call inside a class is mangled",
    edit(
      "../evaluator/calls.ts",
      "mergeKeyword(all, name, value, callee)",
      "mergeKeyword(all, name && env.scope.mangle(name), value, callee)",
    ),
  ),
  fault(
    "pattern-keyword-mangled",
    "A private keyword of a class pattern inside a class is mangled",
    edit(
      "../evaluator/patterns.ts",
      "pattern.keywords.map(({ name }) => name)",
      "pattern.keywords.map(({ name }) => this.env.scope.mangle(name))",
    ),
  ),
  fault(
    "class-keywords-before-bases",
    "The keywords of a class statement are evaluated before its bases",
    edit(
      "../evaluator/definitions.ts",
      `const bases = evaluateItems(node.bases, env, BUILD_CLASS);
       const keywords = evaluateKeywords(node.keywords, env, BUILD_CLASS);`,
      `const keywords = evaluateKeywords(node.keywords, env, BUILD_CLASS);
       const bases = evaluateItems(node.bases, env, BUILD_CLASS);`,
    ),
  ),
  fault(
    "decorators-evaluated-after-class",
    "The decorator expressions of a class are evaluated after its body",
    edit(
      "../evaluator/definitions.ts",
      `const decorators = node.decorators.map((decorator) => evaluate(decorator, env));
       const defined = node.kind === "class" ? makeClass(node, env) : makeFunction(node, env);`,
      `const early = node.kind === "class" ? makeClass(node, env) : undefined;
       const decorators = node.decorators.map((decorator) => evaluate(decorator, env));
       const defined = early ?? makeFunction(node, env);`,
    ),
  ),
  fault(
    "method-found-after-arguments",
    "obj.f(arg) evaluates its arguments before it looks up f",
    edit(
      "../evaluator/calls.ts",
      "const target = callee.kind",
      `if (callee.kind === "attribute" && !env.journal && args.length > 0 && !args.some(isStarred) && keywords.length === 0) {
      const subject = evaluate(callee.object, env); const items = evaluateItems(args, env);
      return call(getMethod(subject, env.scope.attributeName(subject, callee.name)), items); }
      const target = callee.kind`,
    ),
  ),
  fault(
    "augmented-value-before-read",
    "a.x += value evaluates value before it reads a.x",
    edit(
      "../evaluator/assignment.ts",
      "place.set(computed(inPlaceArithmetic(env.once(place.get), operator, evaluate(value, env))));",
      `const right = evaluate(value, env);
       place.set(computed(inPlaceArithmetic(env.once(place.get), operator, right)));`,
    ),
  ),
  fault(
    "augmented-skips-store-of-same",
    "a.x += v does not store when __iadd__ returned the same object",
    edit(
      "../evaluator/assignment.ts",
      "place.set(computed(inPlaceArithmetic(env.once(place.get), operator, evaluate(value, env))));",
      `const old = env.once(place.get);
       const made = computed(inPlaceArithmetic(old, operator, evaluate(value, env)));
       if (made !== old || typeof old !== "object") place.set(made);`,
    ),
  ),
  fault(
    "chain-evaluates-middle-twice",
    "a < b() < c evaluates b() twice",
    edit(
      "../evaluator/expressions.ts",
      "left = right;",
      "left = link === node.comparisons.at(-1) || env.journal ? right : evaluate(link.right, env);",
    ),
  ),
  fault(
    "not-eq-becomes-ne",
    "not (a == b) is compiled as a != b",
    edit(
      "../evaluator/expressions.ts",
      "const operand = evaluate(node.operand, env);",
      `const [link, ...others] = node.operand.comparisons ?? [];
       if (node.operator === "not" && link?.operator === "==" && others.length === 0)
         return isTrue(compare(evaluate(node.operand.left, env), "!=", evaluate(link.right, env)));
       const operand = evaluate(node.operand, env);`,
    ),
  ),
  fault(
    "unpacking-reads-subclass-directly",
    "Unpacking a subclass of list or tuple passes over its __iter__",
    edit(
      "../evaluator/assignment.ts",
      "const iterator = getIterator(iterable);",
      `const isSequence = typeOf(iterable).mro.items.some((type) => type === types.list || type === types.tuple);
       const iterator = getIterator(typeOf(iterable).isHeap && isSequence ? new PyList([...iterable.items]) : iterable);`,
    ),
  ),
  fault(
    "star-call-reads-subclass-directly",
    "f(*t) passes over the __iter__ of a subclass of tuple",
    edit(
      "../evaluator/calls.ts",
      "call(target, toTupleItems(iterable), kwargs)",
      `call(target, iterable?.constructor?.name === "PyTuple" ? [...iterable.items] : toTupleItems(iterable), kwargs)`,
    ),
  ),
  fault(
    "with-target-outside-protection",
    "An error in storing to the target of with does not reach __exit__",
    edit(
      "../evaluator/exception-flow.ts",
      "const outcome = attempt(env, () => { if (item.target) assign(item.target, value, env);",
      "if (item.target) assign(item.target, value, env); const outcome = attempt(env, () => {",
    ),
  ),
  fault(
    "except-asks-subclasscheck",
    "except asks the metaclass's __subclasscheck__",
    edit(
      "../evaluator/exception-flow.ts",
      "classes.some((type) => isSubtype(error.type, type))",
      "classes.some((type) => isSubclass(error.type, type))",
    ),
  ),
  fault(
    "cause-class-not-called",
    "raise E from C, with a user's class C, makes the cause without its __init__",
    edit(
      "../evaluator/exception-flow.ts",
      "cause === None ? undefined : instantiate(cause,",
      `cause === None ? undefined
         : isExceptionClass(cause) && cause.isHeap ? cause.slots.new(cause, [], undefined)
         : instantiate(cause,`,
    ),
  ),
  fault(
    "super-subclass-binds-as-super",
    "An unbound instance of a subclass of super binds to a plain super",
    edit("types/super.ts", "if (proxy.type !== types.super)", "if (false)"),
  ),
  fault(
    "super-ignores-claimed-class",
    "super(C, proxy) does not believe __class__",
    edit("types/super.ts", "if (claimed instanceof PyType && isSubtype(claimed, thisClass))", "if (false)"),
  ),
  fault(
    "super-position-cached",
    "super remembers the classes after its start, past a change of __bases__",
    edit(
      "types/super.ts",
      "lookUpAmong(position < 0 ? [] : selfClass.mro.items.slice(position + 1), selfClass, name)",
      `lookUpAmong((() => {
         const rest = position < 0 ? [] : selfClass.mro.items.slice(position + 1);
         if (position < 0 || name === "__init_subclass__") return rest;
         selfClass.after ??= new Map();
         if (!selfClass.after.has(thisClass)) selfClass.after.set(thisClass, rest);
         return selfClass.after.get(thisClass);
       })(), selfClass, name)`,
    ),
  ),
  fault(
    "property-copy-skips-subclass-init",
    "setter on a subclass of property copies without calling the subclass",
    edit(
      "types/property.ts",
      `call(self.type, [pick("getter"), pick("setter"), pick("deleter"), doc]);`,
      `new PyProperty(self.type);
       initProperty(copy, [pick("getter"), pick("setter"), pick("deleter"), doc], undefined);`,
    ),
  ),
  fault(
    "classmethod-of-method-loses-class",
    "classmethod of a bound method does not add the class",
    edit(
      "types/function-wrappers.ts",
      "const get = facts.classMethodChains",
      "if (wrapped instanceof PyMethod) return wrapped; const get = facts.classMethodChains",
    ),
  ),
  fault(
    "mro-entries-sees-only-itself",
    "__mro_entries__ is given only its own base",
    edit("classes/class-statement.ts", "call(hook, [bases])", "call(hook, [tupleOf([base])])"),
  ),
  fault(
    "set-name-walks-live-dict",
    "__set_name__ is not called on a member that an earlier hook deleted or replaced",
    edit(
      "classes/creation.ts",
      `const hook = lookUpSpecial(value, "__set_name__");`,
      `if (typeof key === "string" && type.dict.get(key) !== value) continue;
       const hook = lookUpSpecial(value, "__set_name__");`,
    ),
  ),
  fault(
    "takeover-drops-keywords",
    "type() hands over to a more derived metaclass without its keywords",
    edit(
      "classes/creation.ts",
      "winner.slots.new(winner, args, kwargs)",
      "winner.slots.new(winner, args, undefined)",
    ),
  ),
  fault(
    "slots-order-matters-for-class-assignment",
    "Equal slots in another order are another layout",
    edit(
      "classes/slots-declaration.ts",
      "slotNames: sortedTexts(names),",
      "slotNames: Object.assign(sortedTexts(names), { written: names.join() }),",
    ),
    edit(
      "classes/reassignment.ts",
      "a.layout.slotNames.join() !== b.layout.slotNames.join()",
      "a.layout.slotNames.written !== b.layout.slotNames.written",
    ),
  ),
  fault(
    "failed-bases-keep-descendant-mros",
    "When a subclass refuses new __bases__, other subclasses are not rolled back",
    edit(
      "classes/reassignment.ts",
      "if (change.type.mro === change.after)",
      "if (change.type === type && change.type.mro === change.after)",
    ),
  ),
  fault(
    "new-base-does-not-list-subclass",
    "After __bases__ is assigned, a special method later set on the new base does not reach the class",
    edit(
      "classes/reassignment.ts",
      "for (const parent of bases.items) parent.subclasses.add(type);",
      "for (const parent of bases.items) parent.subclasses.add(type); type.oldBases = before.bases.items;",
    ),
    edit(
      "attributes/classes.ts",
      "refreshSlots(type, exact);",
      `const everyone = type.subclasses;
       type.subclasses = new Set([...everyone].filter((heir) => !heir.oldBases || heir.oldBases.includes(type)));
       try { refreshSlots(type, exact); } finally { type.subclasses = everyone; }`,
    ),
  ),
  fault(
    "mapping-pattern-allows-equal-keys",
    "Two dotted keys with one value are not refused",
    edit("protocols/matching.ts", "if (seen.has(key))", "if (false)"),
  ),
  fault(
    "class-pattern-reads-lazily",
    "A class pattern stops reading attributes at the first sub-pattern that fails",
    edit(
      "../evaluator/patterns.ts",
      "const values = matchClass(subject,",
      `if (pattern.patterns.length === 0 && names.length > 1 && new Set(names).size === names.length) {
       const type = evaluate(pattern.value, this.env);
       if (!matchClass(subject, type, 0, [])) return false;
       return names.every((name, at) => { const found = findAttribute(subject, name);
       return found !== undefined && this.matches(subpatternsOf(pattern)[at], found); }); } const values = matchClass(subject,`,
    ),
    edit(
      "../evaluator/patterns.ts",
      "const isWildcard =",
      `import { findAttribute } from "../model/attributes/access.js";\nconst isWildcard =`,
    ),
  ),
  fault(
    "reduce-reads-slots-raw",
    "The state takes slots from their descriptors, past __getattr__ and __getattribute__",
    edit(
      "protocols/reduction.ts",
      "const value = findAttribute(self, name);",
      "const value = suppressing(allTypes.AttributeError, () => objectType.slots.getAttribute(self, name));",
    ),
    edit(
      "protocols/reduction.ts",
      "function cannotPickle(",
      `import { suppressing } from "../errors.js";\nimport { types as allTypes } from "../core.js";\nfunction cannotPickle(`,
    ),
  ),
  fault(
    "reduce-list-ignores-iter",
    "The items of a reduced subclass of list pass over its __iter__",
    edit("protocols/reduction.ts", "getIterator(self) : None", "getIterator(new PyList(self.items)) : None"),
  ),
  fault(
    "slotnames-inherited",
    "The cached __slotnames__ of a base serves its subclass",
    edit(
      "protocols/reduction.ts",
      `type.dict.get("__slotnames__")`,
      `type.mro.items.map((each) => each.dict.get("__slotnames__")).find((each) => each !== undefined)`,
    ),
  ),
  fault(
    "delegate-close-error-lost",
    "An error from a delegate's close() is not thrown into the delegator by throw(GeneratorExit)",
    edit(
      "suspension/generator.ts",
      `if (failure) return this.resume({ kind: "throw", error: failure });`,
      "",
    ),
  ),
  fault(
    "not-running-while-throwing-into-delegate",
    "A delegator does not count as running during its delegate's throw or close",
    edit(
      "suspension/generator.ts",
      `this.dependOnDelegators(); this.state = "running";`,
      "this.dependOnDelegators();",
    ),
  ),
  fault(
    "stop-subclass-value-from-args",
    "yield from takes the result from args[0], not from value",
    edit(
      "suspension/stop-iteration.ts",
      "thrown.fields.value ?? None",
      "(thrown.args.items ?? thrown.args)[0] ?? None",
    ),
  ),
  fault(
    "stop-subclass-escapes-generator",
    "Only StopIteration itself becomes RuntimeError, not a subclass",
    edit(
      "suspension/generator.ts",
      "ends.find((type) => isError(error, type))",
      "ends.find((type) => error.type === type)",
    ),
  ),
  fault(
    "await-hook-may-return-coroutine",
    "__await__ may return a coroutine",
    edit(
      "protocols/awaiting.ts",
      `if (isCoroutine(iterator)) throw wrongResult("__await__", messages.awaitResultIsCoroutine, value, iterator);`,
      "if (isCoroutine(iterator)) return iterator;",
    ),
  ),
  fault(
    "buffer-release-hook-remembered",
    "Whether to call __release_buffer__ is decided when the buffer is taken",
    edit(
      "protocols/buffers.ts",
      "const callsBack = () => view.buffer.owner !== self && hasReleaseHook(self);",
      `const had = hasReleaseHook(self);
       const callsBack = () => had && view.buffer.owner !== self && hasReleaseHook(self);`,
    ),
  ),
  fault(
    "buffer-not-released-on-error",
    "Buffers already taken are not released when a later one fails",
    edit(
      "protocols/buffers.ts",
      "return action(take); } finally {",
      "return action(take); } catch (thrown) { held.length = 0; throw thrown; } finally {",
    ),
  ),
];
