import { formatVersion, type PythonBuild } from "../../../program/version.js";
import {
  type AttributeKind,
  BUILT_IN_TYPE_KEYS,
  type BuiltInShape,
  shapeOf,
} from "../../versions/built-ins.js";
import { adoptFacts } from "../../versions/facts.js";
import { builtInLayout } from "../classes/layout.js";
import { Descriptor, None, objectType, PyTuple, type PyType, types, type Value } from "../core.js";
import { PyDict } from "../dict.js";
import { forgetLifetimes } from "../lifetimes.js";
import { refuseToHash } from "../protocols/comparison.js";
import { forgetOrigins } from "../sameness.js";
import { unknownSize } from "../sizes.js";
import { slotDefinitions, slotsFedBy } from "../slots/definitions.js";
import type { Slot, Slots } from "../slots/slots.js";
import { copySlots, setSlot } from "../slots/update.js";
import { startThread } from "../thread.js";
import { type Definition, definitions, UnknownText, unsupported } from "./definitions.js";
import { FieldDescriptor } from "./fields.js";
import { builtInConstructor, MethodDescriptor, StaticBuiltIn } from "./functions.js";
import { SlotWrapper } from "./slot-wrappers.js";

const BUILT_IN_TYPES = Object.values(types);
let followed: string | undefined;

/**
 * Starts afresh as the given CPython. Call it before anything else. The runtime follows one version at a
 * time, so objects from before the call must not be used after it.
 */
export function followPython(python: PythonBuild): void {
  startThread();
  forgetLifetimes();
  forgetOrigins();
  for (const type of BUILT_IN_TYPES) if (type.subclasses.size > 0) forgetSubclasses(type);
  const build = `${formatVersion(python.version)}/${python.wordSize}/${python.freeThreaded}`;
  if (build === followed) return;
  followed = build;
  adoptFacts(python);
  const basesFirst = BUILT_IN_TYPE_KEYS.toSorted((a, b) => lineOf(types[a]).length - lineOf(types[b]).length);
  for (const key of basesFirst) makeReady(types[key], shapeOf(key, python));
}

/** In V8 an old set that is only cleared, or only dropped, keeps its items alive until a full collection. */
function forgetSubclasses(type: PyType): void {
  for (const subclass of type.subclasses) type.subclasses.delete(subclass);
  type.subclasses = new Set();
}

function lineOf(type: PyType | undefined): PyType[] {
  return type ? [type, ...lineOf(type.base)] : [];
}

/** The parts of a definition that several files may add to. */
type Tables = Omit<Definition, "checkCall">;

/** PyType_Ready */
function makeReady(type: PyType, shape: BuiltInShape): void {
  const parts = definitions.get(type) ?? [];
  const merged = <Key extends keyof Tables>(key: Key): NonNullable<Definition[Key]> =>
    Object.assign(Object.create(null), ...parts.map((part) => part[key]));
  const definition = {
    slots: merged("slots"),
    methods: merged("methods"),
    classMethods: merged("classMethods"),
    fields: merged("fields"),
  };

  type.name = shape.name;
  type.qualifiedName = shape.name.slice(shape.name.lastIndexOf(".") + 1);
  type.isFinal = shape.final;
  type.checkCall = parts.find(({ checkCall }) => checkCall)?.checkCall;
  type.layout = builtInLayout(shape, type.base);
  type.bases = new PyTuple(type.base ? [type.base] : []);
  type.mro = new PyTuple(lineOf(type));
  type.slots = copySlots(type.base?.slots ?? emptySlots());
  if (type.base === objectType) type.slots.new = undefined;
  type.dict = new PyDict();
  for (const [name, kind] of shape.attributes) {
    adoptSlots(type, definition.slots, name, kind);
    const attribute = makeAttribute(type, definition, name, kind);
    if (attribute instanceof Descriptor && !shape.undocumented.includes(name)) {
      attribute.doc = new UnknownText(`${type.name}.${name}.__doc__`);
    }
    type.dict.set(name, attribute);
  }
  // Built-in types had buffers before there was a `__buffer__`.
  type.slots.getBuffer = definition.slots.getBuffer;
  if (type !== types.dict && type !== types.mappingproxy) type.slots.sequenceLength = type.slots.length;
}

/** Every key is present, so that all types' slots have one shape in the host. */
function emptySlots(): Slots {
  return Object.fromEntries(slotDefinitions().map(({ slot }) => [slot, undefined]));
}

const COMMONLY_RESTATED = new Set(["__getattribute__", "__setattr__", "__delattr__"]);

/** Fills the slots behind a special method, so that a slot exists only where the version has the method. */
function adoptSlots(type: PyType, own: Slots, name: string, kind: AttributeKind): void {
  const fed = slotsFedBy(name).map(({ slot }) => slot);
  const [first] = fed;
  if (!first) return;
  const implemented = fed.find((slot) => own[slot]);
  const restatesBase = type.slots[first] && (type.base !== objectType || COMMONLY_RESTATED.has(name));
  if (kind === "none") type.slots.hash = refuseToHash;
  else if (implemented) setSlot(type.slots, implemented, own[implemented]);
  else if (!restatesBase) setSlot(type.slots, first, unsupported(`${type.name}.${name}`));
}

function makeAttribute(type: PyType, definition: Required<Tables>, name: string, kind: AttributeKind): Value {
  const missing = unsupported(`${type.name}.${name}`);
  switch (kind) {
    case "wrapper": {
      const fed = slotsFedBy(name).find(({ slot }) => type.slots[slot]);
      const wrapper = fed?.methods.find((method) => method.name === name)?.wrapper ?? missing;
      return new SlotWrapper(type, name, wrapper, fed ? (type.slots[fed.slot] as Slot) : missing);
    }
    case "method": {
      const fallback =
        name === "__sizeof__" ? (self: Value) => unknownSize(self, `${type.name}.${name}`) : missing;
      return new MethodDescriptor(types.method_descriptor, type, name, definition.methods[name] ?? fallback);
    }
    case "classMethod":
      return new MethodDescriptor(
        types.classmethod_descriptor,
        type,
        name,
        definition.classMethods[name] ?? missing,
      );
    case "member":
    case "getSet": {
      const field = definition.fields[name] ?? { get: missing, set: missing };
      const descriptorType = kind === "member" ? types.member_descriptor : types.getset_descriptor;
      return new FieldDescriptor(
        descriptorType,
        type,
        name,
        typeof field === "function" ? { get: field } : field,
      );
    }
    case "none":
      return None;
    case "value":
      if (name === "__new__") return builtInConstructor(type);
      if (name === "__module__") return type.name.slice(0, type.name.lastIndexOf("."));
      return name === "__doc__"
        ? new UnknownText(`${type.name}.__doc__`)
        : new StaticBuiltIn(name, definition.methods[name] ?? missing, type);
  }
}
