/** What a `class` statement does around its body. */
import { findAttribute } from "../attributes/access.js";
import {
  type Args,
  isSubtype,
  type Kwargs,
  None,
  type PyCell,
  PyTuple,
  PyType,
  tupleOf,
  typeName,
  typeOf,
  types,
  typeType,
  type Value,
} from "../core.js";
import { PyDict } from "../dict.js";
import { formatError, typeError } from "../errors.js";
import { findKeyword } from "../native/signatures.js";
import { decided } from "../observer.js";
import { call } from "../protocols/call.js";
import { setItem } from "../protocols/containers.js";
import { repr } from "../protocols/text.js";
import { thread } from "../thread.js";

/** Fills the namespace. It gives the `__class__` cell if a method needs one. */
export type ClassBody = (namespace: Value) => PyCell | undefined;

/** builtin___build_class__ */
export function buildClass(name: string, writtenBases: Args, keywords: Kwargs, body: ClassBody): Value {
  const written = tupleOf(writtenBases);
  const bases = resolveBases(written);
  const { metaclass, namespace, kwargs } = prepareClass(name, bases, keywords);
  const cell = body(namespace);
  if (bases !== written) setItem(namespace, "__orig_bases__", written);
  const made = call(metaclass, [name, bases, namespace], kwargs);
  if (cell && made instanceof PyType) checkClassCell(cell, name, made);
  return made;
}

/** update_bases: a base that is not a class may name the classes that stand in for it. */
function resolveBases(bases: PyTuple): PyTuple {
  if (bases.items.every((base) => base instanceof PyType)) return bases;
  let changed = false;
  const resolved = bases.items.flatMap((base) => {
    const hook = base instanceof PyType ? undefined : findAttribute(base, "__mro_entries__");
    if (hook === undefined) return [base];
    decided("class.mro-entries", typeOf(base), "__mro_entries__");
    const entries = call(hook, [bases]);
    if (!(entries instanceof PyTuple)) {
      decided("special.wrong-result", typeOf(base), "__mro_entries__");
      throw typeError("__mro_entries__ must return a tuple");
    }
    changed = true;
    return entries.items;
  });
  return changed ? tupleOf(resolved) : bases;
}

function prepareClass(name: string, bases: PyTuple, keywords: Kwargs) {
  const others = keywords && [...keywords].filter(([keyword]) => String(keyword) !== "metaclass");
  const kwargs: Kwargs = others?.length ? new Map(others) : undefined;
  const [firstBase] = bases.items;
  const named = findKeyword(keywords, "metaclass");
  const requested = named ?? (firstBase === undefined ? typeType : typeOf(firstBase));
  if (!(requested instanceof PyType)) decided("metaclass.callable", typeOf(requested));
  else if (named !== undefined) decided("metaclass.keyword", requested);
  const metaclass = requested instanceof PyType ? winningMetaclass(requested, bases.items) : requested;

  const prepare = findAttribute(metaclass, "__prepare__");
  const isOverridden =
    metaclass instanceof PyType && typeOf(prepare ?? None) !== types.builtin_function_or_method;
  if (isOverridden) decided("class.prepare", metaclass, "__prepare__");
  const namespace = prepare === undefined ? new PyDict() : call(prepare, [name, bases], kwargs);
  if (!typeOf(namespace).slots.getItem) {
    const owner = metaclass instanceof PyType ? metaclass.name : "<metaclass>";
    throw typeError(`${owner}.__prepare__() must return a mapping, not ${typeName(namespace)}`);
  }
  if (typeOf(namespace) !== types.dict) decided("class.custom-namespace", typeOf(namespace));
  return { metaclass, namespace, kwargs };
}

/** _PyType_CalculateMetaclass: the one candidate that is a subclass of all the others. */
export function winningMetaclass(requested: PyType, bases: Args, derives = isSubtype): PyType {
  let winner = requested;
  for (const base of bases) {
    const candidate = typeOf(base);
    if (derives(winner, candidate)) continue;
    if (!derives(candidate, winner)) {
      thread.observer?.choseMetaclass?.(requested, bases);
      decided("metaclass.conflict", candidate);
      throw typeError(
        "metaclass conflict: the metaclass of a derived class must be a (non-strict) subclass of the metaclasses of all its bases",
      );
    }
    winner = candidate;
  }
  thread.observer?.choseMetaclass?.(requested, bases, winner);
  decided(winner === requested ? "metaclass.requested" : "metaclass.derived", winner);
  return winner;
}

function checkClassCell({ contents }: PyCell, name: string, made: PyType): void {
  decided("class.cell", made);
  if (contents === made) return;
  const defining = () => `defining ${repr(name)} as ${repr(made)}`;
  if (contents === undefined) {
    const hint = "Was __classcell__ propagated to type.__new__?";
    throw formatError(types.RuntimeError, () => `__class__ not set ${defining()}. ${hint}`);
  }
  throw formatError(types.TypeError, () => `__class__ set to ${repr(contents)} ${defining()}`);
}
