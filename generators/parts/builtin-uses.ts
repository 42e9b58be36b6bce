/** For each built-in base: the special methods that it has, and what programs do with its instances. */

import {
  binary,
  bytes,
  call,
  compare,
  dict,
  item,
  lambda,
  list,
  send,
  set,
  slice,
  str,
  type Term,
  term,
  unary,
} from "../../program/build.js";

export interface BuiltinBase {
  readonly name: string;
  /** A value of the type itself, which a subclass is also called with. */
  readonly plain: Term;
  /** Its special methods, without their underscores. */
  readonly stems: string;
  /** Operations on `subject`. Some must call an override, and some must pass it by. */
  readonly uses: readonly Term[];
}

const S = "subject";
const COMMON = "eq ne repr str";
const ORDER = `${COMMON} lt le gt ge`;
const NUMBER = `${ORDER} hash bool format int float add radd sub rsub mul rmul truediv floordiv mod pow neg pos abs round`;
const SEQUENCE = `${ORDER} len getitem iter contains add mul rmul`;

const numberUses = (plain: Term, specification: string): Term[] => [
  list(unary("-", S), call("abs", S)),
  list(call("int", S), call("float", S)),
  list(binary(S, "*", S), binary(1, "-", S)),
  list(compare(S, "<", 9), compare(9, ">=", S), compare(S, "!=", plain)),
  call("format", S, str(specification)),
  send(str(`{:${specification}}`), "format", S),
  binary(str("%d"), "%", S),
  call("round", S),
  call("sum", list(S, S)),
  call("max", S, 1),
];

const sequenceUses = (plain: Term): Term[] => [
  list(item(S, -1), item(S, slice(null, null))),
  list(binary(S, "*", 1), binary(plain, "+", S)),
  call("list", S),
  call("tuple", S),
  call("sorted", S),
  call("list", call("reversed", S)),
  call(lambda("*args", "args"), `*${S}`),
  send(S, "index", item(plain, 0)),
];

/** What a method returns, and what it leaves. */
const changed = (name: string, ...given: Term[]) => list(send(S, name, ...given), S);

const [TEXT, PAIR, LIST, TABLE] = [str("ab"), [1, 2], list(1, 2), dict([str("k"), 1])];

const setUses: Term[] = [
  binary(S, "|", set(1)),
  binary(set(1), "&", S),
  compare(S, "<=", set(1)),
  send(S, "union", list(1)),
  call("list", S),
  call("set", S),
];

const INT: BuiltinBase = {
  name: "int",
  plain: 3,
  stems: `${NUMBER} index invert and or lshift`,
  uses: [
    ...numberUses(3, "03x"),
    item(list(1, 2, 3, 4), S),
    call("list", call("range", S)),
    call("hex", S),
    send(S, "bit_length"),
  ],
};

const STR: BuiltinBase = {
  name: "str",
  plain: TEXT,
  stems: `${SEQUENCE} hash format mod`,
  uses: [
    ...sequenceUses(TEXT),
    list(send(S, "upper"), send(S, "find", str("b"))),
    list(send(S, "split", str("a")), send(S, "startswith", S)),
    list(send(S, "replace", str("a"), str("c")), send(S, "strip")),
    send(S, "join", list(S, S)),
    send(str("-"), "join", S),
    send(str("{:>3}"), "format", S),
    compare(S, "in", str("cab")),
  ],
};

const LIST_BASE: BuiltinBase = {
  name: "list",
  plain: LIST,
  stems: `${SEQUENCE} setitem delitem iadd imul reversed`,
  uses: [
    ...sequenceUses(LIST),
    changed("append", 3),
    changed("extend", S),
    changed("pop"),
    changed("sort"),
    changed("insert", 0, 3),
    send(S, "copy"),
  ],
};

const DICT: BuiltinBase = {
  name: "dict",
  plain: TABLE,
  stems: `${COMMON} len getitem getitem setitem delitem iter contains`,
  uses: [
    call("dict", S),
    { kind: "dict", entries: [{ value: term(S) }] },
    call(lambda("**kwargs", "kwargs"), `**${S}`),
    list(send(S, "get", str("k")), send(S, "get", 0)),
    list(call("list", send(S, "items")), call("list", send(S, "values"))),
    changed("update", dict([str("k"), 2])),
    changed("setdefault", str("k"), 2),
    changed("pop", str("k")),
    send(S, "copy"),
    send(S, "fromkeys", list(0)),
    binary(str("%(k)s"), "%", S),
    item(S, 0),
  ],
};

/** Those that programs derive from most come twice. */
export const BUILTIN_BASES: readonly BuiltinBase[] = [
  INT,
  INT,
  STR,
  STR,
  LIST_BASE,
  LIST_BASE,
  DICT,
  DICT,
  { name: "float", plain: 1.5, stems: NUMBER, uses: numberUses(1.5, ".2f") },
  {
    name: "tuple",
    plain: PAIR,
    stems: `${SEQUENCE} hash`,
    uses: [...sequenceUses(PAIR), binary(str("%s %s"), "%", S)],
  },
  { name: "bytes", plain: bytes("ab"), stems: `${SEQUENCE} hash`, uses: sequenceUses(bytes("ab")) },
  {
    name: "set",
    plain: set(1),
    stems: `${ORDER} len iter contains or ror and sub ior`,
    uses: [...setUses, changed("add", 1), changed("discard", 1)],
  },
  {
    name: "frozenset",
    plain: call("frozenset", list(1)),
    stems: `${ORDER} hash len iter contains or and sub`,
    uses: setUses,
  },
];
