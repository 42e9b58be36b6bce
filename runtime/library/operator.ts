import { getAttribute } from "../model/attributes/access.js";
import {
  type Args,
  isStr,
  type Kwargs,
  None,
  PyObject,
  type PyType,
  tupleOf,
  types,
  type Value,
} from "../model/core.js";
import { typeError, valueError } from "../model/errors.js";
import { implement } from "../model/native/definitions.js";
import { expectPositional, type Native, oneArgument, positional } from "../model/native/signatures.js";
import {
  arithmetic,
  concatenateSequences,
  inPlaceArithmetic,
  unaryArithmetic,
} from "../model/protocols/arithmetic.js";
import { call } from "../model/protocols/call.js";
import { compare } from "../model/protocols/comparison.js";
import { contains, getItem, setItem } from "../model/protocols/containers.js";
import { asSize, indexObject, isTrue, toIndex } from "../model/protocols/conversion.js";
import { lengthHint, placesOf } from "../model/protocols/iteration.js";
import { repr, str } from "../model/protocols/text.js";
import { isIdentical } from "../model/sameness.js";
import {
  ARITHMETIC,
  type ArithmeticOperator,
  COMPARISON_METHODS,
  type CompareOperator,
} from "../model/slots/slots.js";
import { facts } from "../versions/facts.js";
import { builtInFunctions, type Members } from "./building.js";

/** What `attrgetter`, `itemgetter` and `methodcaller` make. */
class Getter extends PyObject {
  constructor(
    type: PyType,
    readonly args: Args,
    readonly kwargs: Kwargs,
  ) {
    super(type);
  }
}

function implementGetter(
  name: "attrgetter" | "itemgetter" | "methodcaller",
  check: (args: Args, kwargs: Kwargs) => void,
  get: (getter: Getter, subject: Value) => Value,
): void {
  implement<Getter>(types[name], {
    slots: {
      new(type, args, kwargs) {
        check(args, kwargs);
        return new Getter(type, args, kwargs);
      },
      call: (self, args, kwargs) => get(self, expectPositional(name, args, kwargs, 1, 1)[0] as Value),
      repr: ({ args, kwargs = [] }) =>
        `operator.${name}(${[...args.map(repr), ...Array.from(kwargs, ([key, value]) => `${key}=${repr(value)}`)].join(", ")})`,
    },
  });
}

const oneOrAll = (values: Value[]) => (values.length === 1 ? (values[0] as Value) : tupleOf(values));

function checkKeys(name: string, args: Args, kwargs: Kwargs): void {
  expectPositional(name, args, kwargs, 1, Math.max(args.length, 1));
}

function checkAttributeNames(args: Args, kwargs: Kwargs): void {
  checkKeys("attrgetter", args, kwargs);
  if (!args.every(isStr)) throw typeError("attribute name must be a string");
}

function checkMethodName([name]: Args): void {
  if (name === undefined) throw typeError("methodcaller needs at least one argument, the method name");
  if (!isStr(name)) throw typeError("method name must be a string");
}

implementGetter("attrgetter", checkAttributeNames, ({ args }, subject) =>
  oneOrAll(args.map((path) => str(path).split(".").reduce(getAttribute, subject))),
);
implementGetter(
  "itemgetter",
  (args, kwargs) => checkKeys("itemgetter", args, kwargs),
  ({ args }, subject) => oneOrAll(args.map((key) => getItem(subject, key))),
);
implementGetter("methodcaller", checkMethodName, ({ args: [name = "", ...args], kwargs }, subject) =>
  call(getAttribute(subject, str(name)), args, kwargs),
);

const unary = (run: (operand: Value) => Value) => oneArgument<never>((_, operand) => run(operand));
const binary = (run: (left: Value, right: Value) => Value) =>
  positional<never>(2, 2, (_, left, right) => run(left, right));

const natives: Record<string, Native<never>> = {
  neg: unary((operand) => unaryArithmetic("neg", operand)),
  pos: unary((operand) => unaryArithmetic("pos", operand)),
  abs: unary((operand) => unaryArithmetic("abs", operand)),
  inv: unary((operand) => unaryArithmetic("invert", operand)),
  invert: unary((operand) => unaryArithmetic("invert", operand)),
  index: unary((operand) => (facts.indexIsExactInt ? toIndex(operand) : indexObject(operand))),
  truth: unary(isTrue),
  not_: unary((operand) => !isTrue(operand)),
  is_: binary(isIdentical),
  is_not: binary((left, right) => !isIdentical(left, right)),
  contains: binary(contains),
  getitem: binary(getItem),
  concat: binary((left, right) => concatenateSequences(left, right, false)),
  iconcat: binary((left, right) => concatenateSequences(left, right, true)),
  countOf: binary((container, wanted) => BigInt([...placesOf(container, wanted)].length)),
  indexOf: binary((container, wanted) => {
    for (const place of placesOf(container, wanted)) return place;
    throw valueError("sequence.index(x): x not in sequence");
  }),
  setitem: positional(3, 3, (_, container, key, value) => {
    setItem(container, key, value);
    return None;
  }),
  delitem: binary((container, key) => {
    setItem(container, key, undefined);
    return None;
  }),
  length_hint: positional(1, 2, (_, value, fallback = 0n) => {
    const otherwise = asSize(toIndex(fallback));
    return lengthHint(value) ?? otherwise;
  }),
};
for (const [operator, name] of Object.entries(ARITHMETIC) as [ArithmeticOperator, string][]) {
  natives[name === "and" || name === "or" ? `${name}_` : name] = binary((left, right) =>
    arithmetic(left, operator, right),
  );
  natives[`i${name}`] = binary((left, right) => inPlaceArithmetic(left, operator, right));
}
for (const [operator, method] of Object.entries(COMPARISON_METHODS) as [CompareOperator, string][]) {
  natives[method.slice(2, -2)] = binary((left, right) => compare(left, operator, right));
}

const FUNCTIONS = Object.entries(builtInFunctions("_operator", natives));
export const OPERATOR_MEMBERS: Members = {
  ...Object.fromEntries([
    ...FUNCTIONS,
    ...FUNCTIONS.map(([name, value]) => [`__${name.replace(/_$/, "")}__`, value]),
  ]),
  attrgetter: types.attrgetter,
  itemgetter: types.itemgetter,
  methodcaller: types.methodcaller,
};
