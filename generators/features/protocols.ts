import {
  annotate,
  assign,
  call,
  decorated,
  def,
  defineClass,
  each,
  type Line,
  lambda,
  returns,
  str,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { changeAttribute, toggleHook } from "../parts/changes.js";
import {
  defineAndSample,
  drawBase,
  fieldsOf,
  isMixin,
  namesOf,
  showUsable,
  suitsLibraries,
} from "../parts/library-classes.js";
import { say, usableMembers } from "../parts/own-classes.js";
import { LEN } from "../parts/protocols.js";
import { repeatAcrossChanges } from "../parts/repetition.js";
import { showTwin } from "../parts/round-trips.js";
import { body, lines } from "../probe-text.js";

/** It has one member, since `typing` checks those of a protocol in the order of a set. */
function drawProtocolClass(builder: CaseBuilder, name: string, ...others: Line[]): Line {
  const { dice } = builder;
  const method = def(name, "self", returns(2));
  const fields =
    name === LEN.name ? [] : [annotate(name, "int"), assign(name, 1), decorated("property", method)];
  const member = dice.pick(
    usableMembers(builder, [method, method, decorated("abc.abstractmethod", method), ...fields]),
  );
  const definition = defineClass("Shape", ["typing.Protocol"], member, ...others);
  return dice.chance(0.92) ? decorated("typing.runtime_checkable", definition) : definition;
}

function checkAgainstProtocol(builder: CaseBuilder): void {
  const { dice } = builder;
  // `abc` keeps classes in weak sets, so which of a metaclass's hooks it calls depends on their addresses.
  const instances = builder.instances.filter(({ type }) => !type?.metaclass && suitsLibraries(builder, type));
  if (instances.length === 0) return;
  const name = builder.allowsName(LEN.name) && dice.chance(0.25) ? LEN.name : builder.anyName();
  if (!builder.add(drawProtocolClass(builder, name))) return;
  const receiver = dice.pick(instances);
  // The first check in a process may import a module, which empties the caches of `abc`. So it is spent on `None`.
  const asked = [
    each(call("isinstance", "obj", "Shape"), "obj", [null, ...namesOf(...instances)]),
    call("issubclass", call("type", receiver.name), "Shape"),
  ];
  repeatAcrossChanges(builder, asked, () =>
    name === LEN.name && receiver.type
      ? toggleHook(builder, receiver.type, LEN)
      : changeAttribute(builder, receiver, name),
  );
}

function deriveFromProtocol(builder: CaseBuilder): void {
  const { dice } = builder;
  const name = builder.anyName();
  const init = usableMembers(builder, [def("__init__", "self", say("Shape.__init__"))]);
  const blob = defineClass("Blob", [], assign(name, dice.pick([null, 1, lambda("self", str("Blob"))])));
  const checks = (kind: string) => [call("isinstance", call("Blob"), kind), call("issubclass", "Blob", kind)];
  if (!builder.add(drawProtocolClass(builder, name, ...dice.some(init, 0.3)), blob)) return;
  // A check visits subclasses, so it comes before one that CPython may refuse, which lingers until it is collected.
  builder.add(...dice.sample([...checks("Shape"), showTwin(builder, call("Shape"))], 2));
  const bases = dice.sample(["Shape", ...namesOf(drawBase(builder, 0.8, isMixin))], 2);
  const square = defineClass("Square", [...bases, ...dice.some(["typing.Protocol"], 0.2)]);
  const uses = [
    showTwin(builder, call("Square"), ...fieldsOf("twin", [name])),
    showUsable(builder, "Square.__mro__", call("type", "Square")),
    ...checks("Square"),
  ];
  defineAndSample(builder, ["Square"], [square], uses, 3);
}

const SHAPE = lines(
  "import typing",
  "@typing.runtime_checkable",
  body("A(typing.Protocol)", "def upper(self): pass"),
);

export const protocols: FeatureModule<"protocols"> = {
  name: "protocols",
  summary: "typing.Protocol, and checks against one",
  requires: ["instance-checks", "typing-module"],
  themeChance: 0.03,
  signs: { words: "typing.Protocol typing.runtime_checkable" },
  probes: [`${SHAPE}isinstance('text', A)\n`, `${SHAPE}issubclass(str, A)\n`],
  steps: [
    { name: "check-against-protocol", weight: 6, generate: checkAgainstProtocol },
    { name: "derive-from-protocol", weight: 4, generate: deriveFromProtocol },
  ],
};
