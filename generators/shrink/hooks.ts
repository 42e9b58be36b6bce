import { parameters } from "../../program/build.js";
import type { BinaryOperator, CompareOperator, Parameter } from "../../program/syntax.js";

export const ARITHMETIC_STEMS: Readonly<Record<BinaryOperator, string>> = {
  "+": "add",
  "-": "sub",
  "*": "mul",
  "@": "matmul",
  "/": "truediv",
  "//": "floordiv",
  "%": "mod",
  "**": "pow",
  "<<": "lshift",
  ">>": "rshift",
  "&": "and",
  "^": "xor",
  "|": "or",
};

const COMPARISON_STEMS: Readonly<Partial<Record<CompareOperator, string>>> = {
  "<": "lt",
  ">": "gt",
  "==": "eq",
  "!=": "ne",
  "<=": "le",
  ">=": "ge",
};

function operatorsIn<Operator extends string>(
  stems: Partial<Record<Operator, string>>,
  stem: string,
): Operator[] {
  return (Object.keys(stems) as Operator[]).filter((operator) => stems[operator] === stem);
}

/** `+` for `add`, and nothing for a stem that no operator has. */
export const arithmeticOperatorsFor = (stem: string): BinaryOperator[] => operatorsIn(ARITHMETIC_STEMS, stem);
export const comparisonOperatorsFor = (stem: string): CompareOperator[] =>
  operatorsIn(COMPARISON_STEMS, stem);

const BINARY_STEMS = [
  ...Object.values(ARITHMETIC_STEMS).flatMap((stem) => [stem, `r${stem}`, `i${stem}`]),
  ...Object.values(COMPARISON_STEMS),
];

const STEMS_BY_SIGNATURE = {
  self: "repr str bytes hash bool len iter next reversed dir enter neg pos abs invert index int float trunc floor ceil sizeof",
  "self, other": `${BINARY_STEMS.join(" ")} divmod rdivmod`,
  "self, obj, owner": "get",
  "self, obj, value": "set",
  "self, obj": "delete instancecheck",
  "self, owner, name": "set_name",
  "self, name": "getattr getattribute delattr",
  "self, name, value": "setattr",
  "self, key": "getitem delitem missing contains",
  "self, key, value": "setitem",
  "self, spec": "format",
  "self, bases": "mro_entries",
  "self, subclass": "subclasscheck",
  "self, *args": "exit",
  "cls, key": "class_getitem",
  "cls, subclass": "subclasshook",
};

const SIGNATURES = new Map<string, readonly Parameter[]>(
  Object.entries(STEMS_BY_SIGNATURE).flatMap(([signature, stems]) =>
    stems.split(" ").map((stem) => [`__${stem}__`, parameters(signature)] as const),
  ),
);

/** The parameters that a person would give a special method, if Python always calls it the same way. */
export function usualParameters(hook: string): readonly Parameter[] | undefined {
  return SIGNATURES.get(hook);
}

/** Whether the parameters are the usual ones in all but name. */
export function areUsual(hook: string, actual: readonly Parameter[]): boolean {
  const usual = usualParameters(hook);
  const matches = (each: Parameter, index: number) =>
    each.passing === usual?.[index]?.passing && !each.default && !each.annotation;
  return usual?.length === actual.length && actual.every(matches);
}
