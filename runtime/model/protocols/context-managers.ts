import { facts, messages } from "../../versions/facts.js";
import { lookUp } from "../attributes/lookup.js";
import { fullName } from "../classes/names.js";
import { typeName, typeOf, type Value } from "../core.js";
import { attributeError, typeError } from "../errors.js";
import { decided } from "../observer.js";
import { lookUpSpecial } from "../slots/special-methods.js";
import { call } from "./call.js";

export const WITH = {
  enter: "__enter__",
  exit: "__exit__",
  statement: "with",
  protocol: "context manager protocol",
};

export const ASYNC_WITH = {
  enter: "__aenter__",
  exit: "__aexit__",
  statement: "async with",
  protocol: "asynchronous context manager protocol",
};

type Form = typeof WITH;

/** BEFORE_WITH and BEFORE_ASYNC_WITH. Both methods are found before either runs. */
export function enterContext(manager: Value, form: Form): { entered: Value; exit: Value } {
  const isExitFirst = form === WITH ? facts.exitIsFoundFirst : facts.asyncExitIsFoundFirst;
  const early = isExitFirst ? requireMethod(manager, form, form.exit) : undefined;
  const enter = requireMethod(manager, form, form.enter);
  const exit = early ?? requireMethod(manager, form, form.exit);
  decided(form === WITH ? "context.entered" : "context.async-entered", typeOf(manager), form.enter);
  return { entered: call(enter), exit };
}

function requireMethod(manager: Value, form: Form, name: string): Value {
  const method = lookUpSpecial(manager, name);
  if (method !== undefined) return method;
  decided("context.missing", typeOf(manager), name);
  if (!facts.contextProtocolErrors) throw attributeError(name);
  const wording = name === form.enter ? messages.missingEnter : messages.missingExit;
  const fullType = () => fullName(typeOf(manager));
  const other = form === WITH ? ASYNC_WITH : WITH;
  const hint = supports(manager, other) ? messages.otherContextProtocol(other) : "";
  throw typeError(wording({ type: typeName(manager), fullType, name, protocol: form.protocol }) + hint);
}

/** _PyEval_SpecialMethodCanSuggest, which takes any descriptor for a method. */
function supports(manager: Value, { enter, exit }: Form): boolean {
  return [enter, exit].every((name) => {
    const found = lookUp(typeOf(manager), name);
    return found !== undefined && typeOf(found).slots.descriptorGet !== undefined;
  });
}
