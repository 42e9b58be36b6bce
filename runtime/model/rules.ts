import type { PythonBuild } from "../../program/version.js";
import { type Facts, factsOf } from "../versions/facts.js";

interface Rule {
  /**
   * In plain words. `{type}` is the class that the rule was applied to, `{name}` the attribute or method,
   * and `{holder}` the class along the MRO that has it.
   */
  readonly summary: string;
  /** The version fact without which the rule cannot decide anything. */
  readonly needs?: keyof Facts;
}

const SUMMARIES = {
  "get.data-descriptor": "data descriptor on {holder} wins over the instance dictionary",
  "get.instance": "the instance dictionary has {name}, and no class does",
  "get.instance-shadows":
    "the instance dictionary wins over {holder}, whose {name} is not a data descriptor with __get__",
  "get.non-data-descriptor": "non-data descriptor on {holder} is used, as the instance has no {name}",
  "get.class-value": "the value on {holder} is used, as the instance has no {name}",
  "get.missing": "neither the instance nor any class in the MRO of {type} has {name}",
  "get.getattribute": "__getattribute__ on {holder} takes over the whole lookup",
  "get.getattr": "the lookup raised AttributeError, so __getattr__ on {holder} answers",
  "get.method-own": "a bound method has {name} from its own type",
  "get.method-forwards": "a bound method reads {name} from its function",

  "class-get.metaclass-data-descriptor":
    "data descriptor on the metaclass {holder} wins over the class's own MRO",
  "class-get.descriptor": "descriptor on {holder} is read without an instance",
  "class-get.value": "the value on {holder} is the first {name} in the class's MRO",
  "class-get.metaclass-descriptor":
    "non-data descriptor on the metaclass {holder} is used, as the class has no {name}",
  "class-get.metaclass-value": "the value on the metaclass {holder} is used, as the class has no {name}",
  "class-get.missing": "neither the MRO of {type} nor that of its metaclass has {name}",

  "set.data-descriptor": "data descriptor on {holder} takes the assignment",
  "set.instance": "{name} is stored in the instance dictionary, as no data descriptor claims it",
  "set.class":
    "{name} is stored in the class's own dictionary, as no data descriptor on the metaclass claims it",
  "set.no-dictionary": "{type} instances have no dictionary, and no data descriptor takes {name}",
  "set.setattr": "__setattr__ on {holder} takes over the assignment",
  "set.immutable-type": "the built-in type {type} cannot be changed",
  "delete.data-descriptor": "data descriptor on {holder} takes the deletion",
  "delete.instance": "{name} is removed from the instance dictionary",
  "delete.class": "{name} is removed from the class's own dictionary",
  "delete.missing": "the object's own dictionary has no {name}, and deletion does not inherit",
  "delete.no-dictionary": "{type} instances have no dictionary, and no data descriptor deletes {name}",
  "delete.delattr": "__delattr__ on {holder} takes over the deletion",

  "super.found": "super finds {name} on {holder}, further along the MRO of {type}",
  "super.own": "super has no later class to ask for {name}, so it looks at itself",
  "super.claimed-class": "super believes __class__, which says {type}",
  "super.unrelated": "super refuses an object that is neither an instance nor a subclass of {type}",

  "member.read": "the slot {name} holds a value",
  "member.write": "the slot {name} is written",
  "member.empty": "the slot {name} is empty",
  "property.accessor": "the property calls its {name}",
  "property.missing-accessor": "the property has no {name}, but is a data descriptor all the same",
  "classmethod.bound": "classmethod binds what it wraps to the class",
  "classmethod.chained": "classmethod passes the class to the __get__ of what it wraps",
  "staticmethod.unwrapped": "staticmethod gives what it wraps, unbound",

  "metaclass.requested": "{type} is the metaclass, as it derives from that of every base",
  "metaclass.derived": "{type} is the metaclass, as a base brings it and it derives from all the others",
  "metaclass.conflict": "no candidate for the metaclass derives from all the others",
  "metaclass.callable": "a metaclass that is not a type is simply called",
  "metaclass.takes-over": "type.__new__ hands over to the __new__ of the more derived {type}",
  "class.mro-entries": "a base that is not a class is replaced by its __mro_entries__",
  "class.custom-namespace": "the class body runs in the {type} that __prepare__ returned",
  "class.cell": "the __class__ cell must hold the class that was made",
  "class.set-name": "__set_name__ on {holder} is told its owner and name",
  "class.set-name-failed": "an error in __set_name__ fails the class",
  "class.init-subclass": "the next __init_subclass__ after {type} in its MRO is called",
  "mro.single-base": "the MRO of {type} is itself, then that of its one base",
  "mro.merge": "the MRO of {type} is the C3 merge of those of its bases",
  "mro.inconsistent": "the C3 merge is stuck: every remaining head comes later in another line",
  "mro.duplicate-base": "a base is listed twice",
  "mro.metaclass": "the metaclass {type} is asked for the MRO",
  "layout.later-base": "{type} has the largest layout, so it is __base__ though it is not first",
  "layout.conflict": "the layout of {type} neither extends nor is extended by that of an earlier base",
  "slots.class-variable": "the slot {name} would overwrite a class variable",
  "slots.variable-size": "{type} instances vary in size, which leaves no fixed place for slots",
  "slots.propagated": "the change to {name} reaches the subclass {type}",

  "construct.initialised": "__new__ returned an instance of {type}, so __init__ runs",
  "construct.foreign": "__new__ did not return an instance of {type}, so __init__ is skipped",
  "construct.excess-arguments": "object refuses arguments that no overriding method is there to take",
  "construct.unsafe": "only the __new__ of the nearest built-in base can make a {type}",
  "construct.abstract": "{type} still has abstract methods",
  "reassign.class": "__class__ becomes {type}, whose layout is the same",
  "reassign.bases": "{type} and its descendants get new MROs and special methods",
  "reassign.dict": "the instance dictionary is replaced",
  "reassign.name": "{name} of {type} is changed",
  "reassign.immutable": "__class__ cannot change to or from a built-in type",
  "reassign.layout-differs": "{type} lays its instances out differently",
  "reassign.cycle": "{type} would inherit from itself",
  "reassign.rolled-back": "{type} or a descendant would have no MRO, so everything is put back",

  "special.bound": "{name} on {holder} is not a function, so the descriptor protocol decides what is called",
  "special.none": "{name} on {holder} is None, which forbids the operation and its fallback",
  "special.wrong-result": "a special method of {type} returned the wrong type",
  "call.hook": "calling goes to __call__ on the type {type}, never the instance",
  "arithmetic.left": "the left operand's {name} is tried",
  "arithmetic.reflected": "the right operand's {name} is tried, as the left one has no answer",
  "arithmetic.subclass-first":
    "{name} goes first, as the right operand's class derives from the left's and overrides it",
  "arithmetic.in-place": "{name} is tried before the plain operator",
  "arithmetic.in-place-fallback":
    "{type} has no {name} among its number slots, so the plain operator is used",
  "arithmetic.sequence": "no number slot has an answer, so {type} concatenates or repeats",
  "arithmetic.unsupported": "neither operand has an answer",
  "compare.left": "the left operand's {name} is tried",
  "compare.reflected": "the right operand's {name} is tried, as the left one has no answer",
  "compare.subclass-first": "{name} goes first, as the right operand's class derives from the left's",
  "compare.inverted-eq": "the default __ne__ inverts __eq__",
  "compare.identity": "neither operand has an answer, so equality is identity",
  "compare.unsupported": "neither operand has an answer, and there is no default order",
  "hash.hook": "__hash__ on {holder} gives the hash",
  "hash.refused": "__hash__ of {type} is None",
  "hash.disabled-by-eq": "{type} defines __eq__ without __hash__, so __hash__ becomes None",
  "truth.bool": "__bool__ of {type} decides",
  "truth.length": "{type} has no __bool__, so __len__ decides",
  "truth.default": "{type} has neither __bool__ nor __len__, so the object is true",
  "index.hook": "__index__ on {type} makes the object an integer",
  "iterate.by-index": "{type} has no __iter__, so __getitem__ is called with 0, 1, 2 and so on",
  "contains.by-iteration": "{type} has no __contains__, so it is iterated",
  "subscript.class": "the metaclass has no __getitem__, so __class_getitem__ answers",
  "context.entered": "__enter__ and __exit__ are both found on the type before either runs",
  "context.missing": "the type {type} has no {name}",
  "instance-check.exact": "the object's type is exactly {type}, so no hook is asked",
  "instance-check.hook": "{name} on {holder} decides",
  "instance-check.claimed-class": "the real type does not match, so __class__ is believed, which says {type}",
};

export type RuleName = keyof typeof SUMMARIES;

const NEEDS: Partial<Record<RuleName, keyof Facts>> = { "classmethod.chained": "classMethodChains" };

/** Every rule that the object model reports to an observer. */
export const RULES = Object.fromEntries(
  Object.entries(SUMMARIES).map(([name, summary]) => [name, { summary, needs: NEEDS[name as RuleName] }]),
) as Record<RuleName, Rule>;

export function rulesOf(python: PythonBuild): RuleName[] {
  const facts = factsOf(python);
  return (Object.keys(RULES) as RuleName[]).filter((name) => {
    const { needs } = RULES[name];
    return !needs || facts[needs];
  });
}
