import { dispatchGetBuffer } from "../protocols/buffers.js";
import {
  dispatchDescriptorGet,
  dispatchDescriptorSet,
  dispatchGetAttribute,
  dispatchSetAttribute,
} from "./attribute-dispatch.js";
import {
  dispatchAsync,
  dispatchBool,
  dispatchCall,
  dispatchCompare,
  dispatchContains,
  dispatchHash,
  dispatchInit,
  dispatchIter,
  dispatchLength,
  dispatchNew,
  dispatchRepr,
  dispatchSetItem,
} from "./dispatch.js";
import { binaryDispatcher } from "./number-dispatch.js";
import {
  ARITHMETIC,
  COMPARISON_METHODS,
  type CompareOperator,
  type Slot,
  type SlotName,
  UNARY_SLOTS,
} from "./slots.js";
import { callByRule, callMethod } from "./special-methods.js";
import * as wrap from "./wrappers.js";

/** Ties a slot to its special methods in both directions, as a run of rows in `slotdefs` does. */
export interface SlotDefinition<Name extends SlotName = SlotName> {
  readonly slot: Name;
  /** What fills the slot of a class that defines one of the methods. */
  readonly dispatcher: Slot<Name> | undefined;
  /** Each method, with what exposes a built-in type's slot under that name. */
  readonly methods: readonly { readonly name: string; readonly wrapper: wrap.Wrapper<never> | undefined }[];
}

function define<Name extends SlotName>(
  slot: Name,
  dispatcher: Slot<Name> | undefined,
  methods: Record<string, wrap.Wrapper<Slot<Name>> | undefined>,
): SlotDefinition {
  return { slot, dispatcher, methods: Object.entries(methods).map(([name, wrapper]) => ({ name, wrapper })) };
}

function defineSlots(): SlotDefinition[] {
  const comparisons = Object.entries(COMPARISON_METHODS).map(
    ([operator, name]) => [name, wrap.wrapComparison(operator as CompareOperator)] as const,
  );
  return [
    define("new", dispatchNew, { __new__: undefined }),
    define("init", dispatchInit, { __init__: wrap.wrapInit }),
    define("call", dispatchCall, { __call__: wrap.wrapCall }),
    define("repr", dispatchRepr, { __repr__: wrap.wrapUnary }),
    define("str", (self) => callByRule("text.hook", self, "__str__"), { __str__: wrap.wrapUnary }),
    define("hash", dispatchHash, { __hash__: wrap.wrapHash }),
    define("compare", dispatchCompare, Object.fromEntries(comparisons)),
    define("bool", dispatchBool, { __bool__: wrap.wrapUnary }),
    define("getAttribute", dispatchGetAttribute, {
      __getattribute__: wrap.wrapGetAttribute,
      __getattr__: undefined,
    }),
    define("setAttribute", dispatchSetAttribute, {
      __setattr__: wrap.wrapSetAttribute,
      __delattr__: wrap.wrapDeleteAttribute,
    }),
    define("descriptorGet", dispatchDescriptorGet, { __get__: wrap.wrapDescriptorGet }),
    define("descriptorSet", dispatchDescriptorSet, {
      __set__: wrap.wrapStore("__set__"),
      __delete__: wrap.wrapDelete,
    }),
    define("iter", dispatchIter, { __iter__: wrap.wrapUnary }),
    define("next", (self) => callByRule("iterate.hook", self, "__next__"), { __next__: wrap.wrapNext }),
    ...(["await", "aiter", "anext"] as const).map((slot) =>
      define(slot, (self) => dispatchAsync(self, `__${slot}__`), { [`__${slot}__`]: wrap.wrapUnary }),
    ),
    ...defineNumberSlots(),
    define("length", dispatchLength, { __len__: wrap.wrapUnary }),
    define("sequenceLength", dispatchLength, { __len__: wrap.wrapUnary }),
    define("getItem", (self, key) => callByRule("subscript.hook", self, "__getitem__", [key]), {
      __getitem__: wrap.wrapBinary,
    }),
    define("setItem", dispatchSetItem, {
      __setitem__: wrap.wrapStore("__setitem__"),
      __delitem__: wrap.wrapDelete,
    }),
    define("contains", dispatchContains, { __contains__: wrap.wrapBinary }),
    define("getBuffer", dispatchGetBuffer, { __buffer__: wrap.wrapBuffer }),
    // These have no dispatcher: a class's own `__add__` or `__mul__` goes to the number slot alone.
    define("concat", undefined, { __add__: wrap.wrapBinary }),
    define("repeat", undefined, { __mul__: wrap.wrapRepeat, __rmul__: wrap.wrapRepeat }),
    define("inPlaceConcat", undefined, { __iadd__: wrap.wrapBinary }),
    define("inPlaceRepeat", undefined, { __imul__: wrap.wrapRepeat }),
  ];
}

function defineNumberSlots(): SlotDefinition[] {
  const arithmetic = Object.values(ARITHMETIC);
  return [
    ...[...arithmetic, "divmod" as const].map((slot) =>
      define(slot, binaryDispatcher(slot), {
        [`__${slot}__`]: slot === "pow" ? wrap.wrapPower : wrap.wrapLeftOperand,
        [`__r${slot}__`]: slot === "pow" ? wrap.wrapReflectedPower : wrap.wrapRightOperand,
      }),
    ),
    ...arithmetic.map((slot) =>
      define(`i${slot}`, (self, other) => callMethod(self, `__i${slot}__`, [other]), {
        [`__i${slot}__`]: wrap.wrapBinary,
      }),
    ),
    ...UNARY_SLOTS.map((slot) =>
      define(slot, (self) => callByRule("unary.hook", self, `__${slot}__`), {
        [`__${slot}__`]: wrap.wrapUnary,
      }),
    ),
  ];
}

const NO_SLOTS: readonly SlotDefinition[] = [];

// The dispatchers import this file in turn, so the table waits until everything has loaded.
let table: SlotDefinition[] | undefined;
let tableByMethod: Map<string, SlotDefinition[]> | undefined;

export function slotDefinitions(): readonly SlotDefinition[] {
  table ??= defineSlots();
  return table;
}

/** The slots that a method feeds: none for an ordinary name, and two for the likes of `__add__`. */
export function slotsFedBy(method: string): readonly SlotDefinition[] {
  if (!tableByMethod) {
    tableByMethod = new Map();
    for (const definition of slotDefinitions()) {
      for (const { name } of definition.methods) tableByMethod.set(name, [...slotsFedBy(name), definition]);
    }
  }
  return tableByMethod.get(method) ?? NO_SLOTS;
}
