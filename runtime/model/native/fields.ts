/** Member and getset descriptors: the fields of built-in objects, and the names in `__slots__`. */

import { Descriptor, None, PyObject, type PyType, types, type Value } from "../core.js";
import { attributeError } from "../errors.js";
import { decided } from "../observer.js";
import { computed } from "../sameness.js";
import { type Field, implement } from "./definitions.js";
import { checkInstance, describe } from "./descriptors.js";

/** These fields give back the very object that the definition had. */
const KEPT_AS_GIVEN = new Set(["__doc__", "__annotations__"]);

/** A field that has been assigned a string gives back that very object too. */
const assignedValues = new WeakMap<PyObject, Map<FieldDescriptor, string>>();

/** Whether the value is one that the program has made already. Any other field may make its value anew. */
function givesBack(field: FieldDescriptor, instance: Value, value: Value): boolean {
  if (field.owner.isHeap || KEPT_AS_GIVEN.has(field.name)) return true;
  if (typeof value !== "string") return false;
  // A member holds an object, but those of code are the compiler's.
  const isMember = field.type === types.member_descriptor && field.owner !== types.code;
  return isMember || assignedValues.get(instance as PyObject)?.get(field) === value;
}

function noteAssigned(field: FieldDescriptor, instance: Value, value: Value | undefined): void {
  if (typeof value !== "string" || !(instance instanceof PyObject)) return;
  assignedValues.set(instance, (assignedValues.get(instance) ?? new Map()).set(field, value));
}

export class FieldDescriptor extends Descriptor {
  constructor(
    type: PyType,
    owner: PyType,
    name: string,
    readonly field: Field,
  ) {
    super(type, owner, name);
  }
}

/** A T_OBJECT member: it reads as `None` when it is unset. */
export function storedField<Key extends string>(key: Key): Field<Record<Key, Value | undefined>> {
  return {
    get: (self) => self[key] ?? None,
    set(self, value) {
      self[key] = value;
    },
  };
}

function implementFields(type: PyType, noun: string, readOnly: (self: FieldDescriptor) => string): void {
  implement<FieldDescriptor>(type, {
    slots: {
      repr: (self) => describe(noun, self),
      descriptorGet(self, instance) {
        if (instance === undefined) return self;
        checkInstance(self, instance);
        if (!self.owner.isHeap) decided("get.built-in-field", self.owner, self.name);
        const value = self.field.get(instance);
        return givesBack(self, instance, value) ? value : computed(value);
      },
      descriptorSet(self, instance, value) {
        checkInstance(self, instance);
        if (!self.field.set) {
          decided("set.read-only", self.owner, self.name);
          throw attributeError(readOnly(self));
        }
        if (!self.owner.isHeap) decided("set.built-in-field", self.owner, self.name);
        self.field.set(instance, value);
        if (!self.owner.isHeap) noteAssigned(self, instance, value);
      },
    },
  });
}

implementFields(types.member_descriptor, "member", () => "readonly attribute");
implementFields(
  types.getset_descriptor,
  "attribute",
  ({ name, owner }) => `attribute '${name}' of '${owner.name}' objects is not writable`,
);
