import { edit } from "../../edit.js";
import { fault, reported } from "../patch.js";

const MATCHING = "protocols/matching.ts";
const FLAGS = "classes/collection-flags.ts";
const EVALUATOR = "../evaluator/patterns.ts";

export const PATTERN_FAULTS = [
  reported(
    "oracle/graalpython#620",
    "class-pattern-raises-for-missing-attribute",
    "A class pattern lets AttributeError escape, where it should only fail",
    edit(MATCHING, "findAttribute(subject, name)", "typeOf(subject).slots.getAttribute(subject, name)"),
  ),
  reported(
    "RustPython/RustPython#6110",
    "sequence-pattern-takes-any-getitem",
    "A class counts as a sequence for a pattern if it has __getitem__ and __len__",
    edit(
      MATCHING,
      "const hasFlag = (",
      `const hasFlag = (kind === "sequence" && type.isHeap && !collectionFlagsOf(type) && type.slots.getItem && type.slots.length) || (`,
    ),
  ),
  fault(
    "class-pattern-skips-instance-check",
    "A class pattern goes by the real type, and asks neither __instancecheck__ nor __class__",
    edit(MATCHING, "!isInstance(subject, type)", "!typeOf(subject).mro.items.includes(type)"),
  ),
  fault(
    "match-args-from-the-subject",
    "__match_args__ is read from the subject's class, not from the class in the pattern",
    edit(MATCHING, "positionalNames(type, positional)", "positionalNames(typeOf(subject), positional)"),
  ),
  fault(
    "match-args-ignore-metaclass",
    "__match_args__ is looked for only along the MRO",
    edit(
      MATCHING,
      'findAttribute(type, "__match_args__")',
      'type.mro.items.map(({ dict }) => dict.get("__match_args__")).find((found) => found !== undefined)',
    ),
  ),
  fault(
    "match-args-are-cached",
    "A class remembers its __match_args__ from the first pattern that needs them",
    edit(
      MATCHING,
      'findAttribute(type, "__match_args__")',
      '(type.isHeap ? (type.matchArgs ??= findAttribute(type, "__match_args__")) : undefined)',
    ),
  ),
  fault(
    "subclass-does-not-match-itself",
    "Only the built-in types themselves give a position the whole subject",
    edit(MATCHING, "layer = layer.base", "layer = undefined"),
  ),
  fault(
    "self-match-beats-match-args",
    "A subclass of a built-in type matches itself even if it has __match_args__",
    edit(
      MATCHING,
      "declaredNames(type) ?? (matchesItself(type) ? [undefined] : [])",
      "matchesItself(type) ? [undefined] : (declaredNames(type) ?? [])",
    ),
  ),
  fault(
    "mapping-pattern-reads-dict-directly",
    "A mapping pattern passes over the get() of a subclass of dict",
    edit(
      MATCHING,
      "call(get, [key, absent])",
      "mapping instanceof PyDict ? (mapping.get(key) ?? absent) : call(get, [key, absent])",
    ),
  ),
  fault(
    "registration-misses-subclasses",
    "Registering a class as a Sequence or Mapping leaves out the subclasses that it already has",
    edit(FLAGS, "registerCollection(subclass, flags);", ";"),
  ),
  fault(
    "captures-bind-early",
    "A name is bound as soon as it is captured, though the rest of the pattern may fail",
    edit(
      EVALUATOR,
      "this.captured.set(target.name, value);",
      "this.captured.set(target.name, value), this.env.write(target.name, value);",
    ),
  ),
  fault(
    "singleton-pattern-compares",
    "None, True and False are matched with ==",
    edit(EVALUATOR, "isSingleton ? subject === value : ", ""),
  ),
];
