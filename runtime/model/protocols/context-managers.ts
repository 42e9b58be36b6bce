import { facts, messages } from "../../versions/facts.js";
import { fullName } from "../classes/names.js";
import { typeName, typeOf, type Value } from "../core.js";
import { attributeError, typeError } from "../errors.js";
import { decided } from "../observer.js";
import { lookUpSpecial } from "../slots/special-methods.js";
import { call } from "./call.js";

/** BEFORE_WITH. Both methods are found before either runs. */
export function enterContext(manager: Value): { entered: Value; exit: Value } {
  const early = facts.exitIsFoundFirst ? requireMethod(manager, "__exit__") : undefined;
  const enter = requireMethod(manager, "__enter__");
  const exit = early ?? requireMethod(manager, "__exit__");
  decided("context.entered", typeOf(manager), "__enter__");
  return { entered: call(enter), exit };
}

function requireMethod(manager: Value, name: "__enter__" | "__exit__"): Value {
  const method = lookUpSpecial(manager, name);
  if (method !== undefined) return method;
  decided("context.missing", typeOf(manager), name);
  if (!facts.contextProtocolErrors) throw attributeError(name);
  const wording = name === "__enter__" ? messages.missingEnter : messages.missingExit;
  throw typeError(wording({ type: typeName(manager), fullType: () => fullName(typeOf(manager)) }));
}
