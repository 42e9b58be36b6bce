/** What the five kinds of built-in descriptor share, as in PyDescrObject. */

import { facts } from "../../versions/facts.js";
import { getAttribute } from "../attributes/access.js";
import {
  type Descriptor,
  hasType,
  objectType,
  type PyType,
  textOf,
  typeName,
  types,
  type Value,
} from "../core.js";
import { typeError } from "../errors.js";
import { refusal } from "../refusals.js";
import { implement } from "./definitions.js";

/** descr_check */
export function checkInstance({ name, owner }: Descriptor, instance: Value): void {
  if (hasType(instance, owner)) return;
  throw refusal(
    "descriptor.wrong-type",
    owner,
    name,
    `descriptor '${name}' for '${owner.name}' objects doesn't apply to a '${typeName(instance)}' object`,
  );
}

export function describe(noun: string, { name, owner }: Descriptor): string {
  if (owner === objectType && facts.objectDescriptorsOmitOwner) return `<${noun} '${name}'>`;
  return `<${noun} '${name}' of '${owner.name}' objects>`;
}

/** Reads `__qualname__` as a program would, so a metaclass may interfere. */
export function qualifiedNameIn(type: PyType, name: string, complaint: string): string {
  const prefix = textOf(getAttribute(type, "__qualname__"));
  if (prefix === undefined) throw typeError(`${complaint}.__qualname__ is not a unicode object`);
  return `${prefix}.${name}`;
}

/** descr_get_qualname, which remembers its first answer even if the class is then renamed. */
export function qualifiedNameOf(descriptor: Descriptor): string {
  const { owner, name } = descriptor;
  // The descriptors of built-in types outlive a run, so they must remember nothing.
  if (!owner.isHeap) return `${owner.qualifiedName}.${name}`;
  descriptor.qualifiedName ??= qualifiedNameIn(owner, name, "<descriptor>.__objclass__");
  return descriptor.qualifiedName;
}

for (const type of [
  types.method_descriptor,
  types.classmethod_descriptor,
  types.wrapper_descriptor,
  types.member_descriptor,
  types.getset_descriptor,
]) {
  implement<Descriptor>(type, {
    fields: {
      __objclass__: (self) => self.owner,
      __name__: (self) => self.name,
      __qualname__: qualifiedNameOf,
      __doc__: (self) => self.doc,
    },
  });
}
