/** `isinstance` and `issubclass`: their hooks, objects that lie, and abstract classes. */

import {
  and,
  assign,
  binary,
  call,
  decorated,
  def,
  defineClass,
  del,
  dot,
  each,
  keyword,
  type Line,
  raise,
  returns,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { Hook, Protocol } from "../hooks.js";
import type { Move, Scene } from "../scene.js";
import { show } from "../show.js";
import { TRIAL } from "./trials.js";

const check = (name: string): Hook => ({
  name,
  signature: "self, other",
  good: [true, false],
  bad: [1, null, str("yes")],
});

function ask(scene: Scene, about: Term): Line {
  const { dice } = scene;
  const kinds = dice.weighted<Term>([
    [10, about],
    [2, ["int", about]],
    [2, ["int", [about, scene.anyClass().name]]],
    [0.5, [about, 1]],
    [1, binary("int", "|", about)],
    [0.5, dice.pick([1, []])],
  ]);
  // A class and itself is where an implementation is tempted to skip the hook.
  if (dice.chance(0.15)) return call("issubclass", about, about);
  if (dice.chance(0.5)) return call("isinstance", scene.anyThing().name, kinds);
  return call("issubclass", dice.chance(0.85) ? scene.anyClass().name : scene.anyInstance().name, kinds);
}

export const INSTANCE_CHECKS: Protocol = {
  hooks: [check("__instancecheck__"), check("__subclasscheck__")],
  use: (scene, thing) => {
    const isAnswering = thing.asClass !== undefined || scene.dice.chance(0.3);
    return ask(scene, isAnswering ? thing.name : scene.anyClass().name);
  },
};

/** Which of the case's classes a value belongs to. */
export function memberships(
  scene: Scene,
  question: "isinstance" | "issubclass",
  value: Term,
  asked: Term = "kind",
): Line {
  return each(
    call(question, value, asked),
    "kind",
    scene.classes.map(({ name }) => name),
  );
}

/** The checks as most programs make them, which need none of the hooks. */
function askPlainly(scene: Scene): void {
  const kind = scene.dice.pick<Term>(["kind", ["int", "kind"]]);
  const step = scene.dice.oneOf(
    () => ask(scene, scene.anyClass().name),
    () => memberships(scene, "isinstance", scene.anyInstance().name, kind),
    () => memberships(scene, "issubclass", scene.anyClass().name, kind),
  );
  scene.add(step);
}

/** `__class__` as a class attribute that names another class, or as a property. */
function falseClass(scene: Scene): Line {
  const { dice } = scene;
  const claimed = dice.weighted<Term>([
    [12, scene.anyClass().name],
    [2, "int"],
    [1, dice.pick([1, "a", "type"])],
  ]);
  if (!scene.has("properties") || dice.chance(0.5)) return assign("__class__", claimed);
  const lie = dice.chance(0.8) ? returns(claimed) : raise(dice.pick(["AttributeError", "ValueError"]));
  return decorated("property", def("__class__", "self", call("print", str("Liar.__class__")), lie));
}

/** `isinstance` and `super` believe `__class__`, and `type` does not. */
function lieAboutClass(scene: Scene): void {
  const { dice } = scene;
  const liar = call("Liar");
  const isAdded = scene.add(
    defineClass("Liar", [], falseClass(scene)),
    show([call("type", liar), call("isinstance", liar, "Liar"), dot(liar, "__class__"), "Liar.__class__"]),
    memberships(scene, "isinstance", liar, dice.pick<Term>(["kind", "kind", ["int", "kind"]])),
  );
  if (!isAdded) return;
  if (dice.chance(0.3)) scene.add(memberships(scene, "issubclass", "Liar"));
  const proxy = call("super", "A", call("Liar"));
  const seen = scene.usable([
    dot(proxy, "__self_class__"),
    call("getattr", proxy, str(scene.anyName()), null),
  ]);
  if (seen.length > 0) scene.add(show(seen));
  if (dice.chance(0.3))
    scene.add(
      each(
        "name",
        "name",
        call("dir", call("Liar")),
        and(call("hasattr", "A", "name"), send("name", "isalpha")),
      ),
    );
}

/** Anything with a tuple of `__bases__` passes for a class. */
function poseAsClass(scene: Scene): void {
  const { dice } = scene;
  const bases = dice.pick<Term>([[scene.anyClass().name], ["int", scene.anyClass().name], [], 1]);
  scene.add(
    defineClass("Poser", [], assign("__bases__", bases)),
    assign("poser", call("Poser")),
    memberships(scene, "issubclass", "poser"),
    dice.pick([
      call("isinstance", "a", "poser"),
      call("issubclass", "poser", "poser"),
      call("issubclass", "A", "poser"),
    ]),
  );
}

function abstractMember(scene: Scene, name: string): Line {
  const method = decorated("abc.abstractmethod", def(name, "self"));
  return scene.dice.chance(0.5)
    ? method
    : decorated(scene.dice.pick(["property", "classmethod", "staticmethod"]), method);
}

function defineAbstract(scene: Scene): void {
  const { dice } = scene;
  const names = ["x", ...dice.some(["f"], 0.5)];
  const header = dice.chance(0.5) ? "abc.ABC" : keyword("metaclass", "abc.ABCMeta");
  scene.hasLostClass = true;
  scene.add(
    defineClass("Abstract", [header], ...names.map((name) => abstractMember(scene, name))),
    defineClass(TRIAL, ["Abstract"], ...dice.some(names, 0.6).map((name) => assign(name, 1))),
    ...dice.some([assign(`${TRIAL}.x`, 2)], 0.3),
    call("sorted", `${TRIAL}.__abstractmethods__`),
    show(call(TRIAL)),
  );
}

function registerVirtually(scene: Scene): void {
  const { dice } = scene;
  // `abc` keeps classes in weak sets, so which of a metaclass's hooks it calls depends on their addresses.
  const own = scene.classes.filter(({ metaclass }) => !metaclass).map(({ name }) => name);
  if (own.length === 0) return;
  const verdict = returns(dice.pick<Term>([true, false, "NotImplemented", "NotImplemented", 1]));
  const hook = decorated(
    "classmethod",
    def("__subclasshook__", "cls, other", call("print", str("__subclasshook__"), show("other")), verdict),
  );
  const asked = each([call("issubclass", "kind", "Virtual")], "kind", own);
  if (!scene.add(defineClass("Virtual", ["abc.ABC"], ...dice.some([hook], 0.4)), ...dice.some([asked], 0.6)))
    return;
  scene.add(
    show(
      send("Virtual", "register", dice.chance(0.9) ? dice.pick(own) : dice.pick([1, "object", "Virtual"])),
    ),
    asked,
  );
  const instance = scene.instances.find(({ type }) => type && own.includes(type.name));
  if (instance) scene.add(call("isinstance", instance.name, "Virtual"));
}

/** The flag that refuses instances belongs to `type`, and needs no `abc`. */
function markAbstract(scene: Scene): void {
  const { dice } = scene;
  const owner = scene.anyClass().name;
  const methods = dot(owner, "__abstractmethods__");
  const made = show(call(dice.pick([owner, owner, scene.anyClass().name])));
  scene.add(
    ...dice.some([show(methods)], 0.2),
    assign(methods, dice.pick([[str("y"), str("x")], [str("f")], []])),
    made,
  );
  if (dice.chance(0.7)) scene.add(del(methods), dice.chance(0.8) ? made : del(methods));
}

export const INSTANCE_CHECK_MOVES: readonly Move[] = [
  // Any program may depend on these, so they also come up now and then in cases about something else.
  { weight: 0.8, play: askPlainly },
  { weight: 0.4, play: lieAboutClass },
  { theme: "instance-checks", weight: 3, play: askPlainly },
  { theme: "instance-checks", weight: 2, play: lieAboutClass },
  { theme: "instance-checks", weight: 1, play: poseAsClass },
  { theme: "abc", weight: 3, play: defineAbstract },
  { theme: "abc", weight: 3, play: registerVirtually },
  { theme: "abc", weight: 1.5, play: markAbstract },
];
