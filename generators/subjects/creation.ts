/** The hooks that run while a class is being made. */

import {
  assign,
  call,
  compare,
  def,
  defineClass,
  dict,
  dot,
  item,
  type Line,
  lambda,
  list,
  returns,
  send,
  str,
  type Term,
  when,
} from "../../program/build.js";
import { failure, type Hook, handOver, LABEL, labelOf, type Protocol, type Site } from "../hooks.js";
import type { Move, Scene } from "../scene.js";
import { show } from "../show.js";
import type { Thing } from "../sketch.js";
import { installHook } from "./changes.js";
import { SET_NAME } from "./descriptors.js";
import { GETITEM } from "./protocols.js";
import { drawTrial, showTrial, TRIAL } from "./trials.js";

const classOf = (scene: Scene, { asClass, type }: Thing) => asClass ?? type ?? scene.anyClass();

export function subclassIt(scene: Scene, thing: Thing): Line[] {
  return [drawTrial(scene, classOf(scene, thing)).definition, showTrial(scene)];
}

function makeClass(site: Site): Line[] {
  const { scene, mayFail } = site;
  const { dice } = scene;
  // Another namespace loses `__classcell__`, and other bases may want another metaclass.
  const namespace = mayFail && dice.chance(0.3) ? dict() : "namespace";
  const bases = mayFail && dice.chance(0.2) ? [scene.anyClass().name] : "bases";
  const stamp = assign(item("namespace", str("stamp")), labelOf(site));
  return [...dice.some([stamp], 0.3), returns(handOver(site, "cls", "name", bases, namespace, "**kwargs"))];
}

const CREATION_SIGNATURE = "cls, name, bases, namespace, **kwargs";

export const METACLASS_CONSTRUCTION: Protocol = {
  hooks: [
    { name: "__new__", signature: CREATION_SIGNATURE, isVital: true, bad: [null, 1, "A"], body: makeClass },
    {
      name: "__init__",
      signature: CREATION_SIGNATURE,
      isVital: true,
      good: [null],
      bad: [1],
      body: (site) =>
        site.scene.dice.some([handOver(site, "cls", "name", "bases", "namespace", "**kwargs")], 0.5),
    },
  ],
  host: "metaclass",
  // Called directly, `type` still hands over to the metaclass of a base.
  use: (scene, thing) => {
    if (scene.dice.chance(0.75)) return subclassIt(scene, thing);
    scene.reserve(TRIAL);
    return [assign(TRIAL, call("type", str(TRIAL), [thing.name], dict())), showTrial(scene)];
  },
};

/** A namespace that reports what a class body stores and looks up. */
function defineNamespace(scene: Scene): Line {
  const report = (verb: string) => {
    const printed = call("print", str(verb), "key");
    return scene.has("class-dict-keys") ? printed : when(compare(item("key", 0), "!=", str("_")), printed);
  };
  const hooks = [
    def("__setitem__", "self, key, value", report("store"), call("dict.__setitem__", "self", "key", "value")),
    def("__getitem__", "self, key", report("load"), returns(call("dict.__getitem__", "self", "key"))),
  ];
  return defineClass("Namespace", ["dict"], ...hooks.slice(0, scene.dice.between(1, 2)));
}

export function preparation(scene: Scene): Protocol {
  const reporting = defineNamespace(scene);
  const isReporting = scene.dice.chance(0.35) && scene.add(reporting);
  const seeded = dict([str("seed"), str("prepared")]);
  const hook: Hook = {
    name: "__prepare__",
    signature: "*args, **kwargs",
    ...(scene.has("classmethods") && { decorator: "classmethod" }),
    isVital: true,
    good: isReporting ? [call("Namespace", seeded)] : [seeded, seeded, dict()],
    bad: [null, 1, list()],
  };
  const useSeed = (parent: string) => {
    scene.reserve(TRIAL);
    return [
      defineClass(
        TRIAL,
        [parent],
        call("print", str("body")),
        assign("x", compare(str("seed"), "in", call("locals"))),
      ),
      show([`${TRIAL}.x`, call("getattr", TRIAL, str("seed"), null)]),
    ];
  };
  return {
    hooks: [hook],
    host: "metaclass",
    use: (_, thing) => (scene.dice.chance(0.5) ? useSeed(thing.name) : subclassIt(scene, thing)),
  };
}

export const INIT_SUBCLASS: Protocol = {
  hooks: [
    {
      name: "__init_subclass__",
      signature: "cls, flag=None, **kwargs",
      isVital: true,
      good: [null, 1],
      body: (site) => {
        const isCooperative =
          site.isInBody &&
          site.scene.has("super") &&
          site.scene.has("class-method-super") &&
          site.scene.dice.chance(0.7);
        return isCooperative ? [send(call("super"), "__init_subclass__", "**kwargs")] : [];
      },
    },
  ],
  host: "plain",
  use: (scene, thing) =>
    scene.dice.chance(0.85) ? subclassIt(scene, thing) : show(send(thing.name, "__init_subclass__")),
};

export function mroEntries(scene: Scene): Protocol {
  const hook: Hook = {
    name: "__mro_entries__",
    signature: "self, bases",
    good: [["A"], ["B"], [], ...(scene.has("multiple-inheritance") ? [["B", "A"]] : [])],
    bad: [list("A"), null, [1], ["self"]],
  };
  return { hooks: [hook], host: "plain", use: deriveFromInstance };
}

function deriveFromInstance(scene: Scene, { name }: Thing): Line[] {
  const { dice } = scene;
  scene.reserve(TRIAL);
  const bases = dice.sample([name, ...dice.some([scene.anyThing().name], 0.4)], 2);
  const made = dice.chance(0.85)
    ? defineClass(TRIAL, bases)
    : assign(TRIAL, call(dice.pick(["type", "types.new_class"]), str(TRIAL), bases, dict()));
  return [
    made,
    show(scene.usable([`${TRIAL}.__bases__`, call("getattr", TRIAL, str("__orig_bases__"), null)])),
  ];
}

export const CLASS_GETITEM: Protocol = {
  hooks: [{ name: "__class_getitem__", signature: "cls, key", good: [LABEL] }, GETITEM],
  use: (scene, thing) =>
    show(
      item(
        scene.dice.weighted([
          [16, classOf(scene, thing).name],
          [3, thing.name],
          [1, "type"],
        ]),
        scene.dice.pick([0, [0, 1], "int"]),
      ),
    ),
};

/** `__set_name__` runs once for each name, only at creation, and from the type of the value. */
function nameDescriptors(scene: Scene): void {
  const { dice, descriptorClasses } = scene;
  if (descriptorClasses.length === 0) return;
  const type = dice.pick(descriptorClasses);
  const made = call(type.name, ...(type.builtin?.contents ?? []));
  const refusing = { ...SET_NAME, good: undefined, body: (site: Site) => [failure(site)] };
  if (dice.chance(0.6)) installHook(scene, dice.pick(type.mro), dice.chance(0.5) ? SET_NAME : refusing);
  const body = dice.pick([
    [assign("y", made), assign("x", "y")],
    [assign("x", made), assign("y", made)],
    [assign("x", made), assign("x.__set_name__", lambda("*args", call("print", str("own __set_name__"))))],
    [assign("x", call("staticmethod", made))],
  ]);
  scene.reserve(TRIAL);
  const header: Term[] = dice.some([scene.anyClass().name], 0.6);
  scene.add(defineClass(TRIAL, header, ...body), show(call("getattr", TRIAL, str("y"), null)));
  if (dice.chance(0.3)) scene.add(assign(dot(TRIAL, "x"), made));
}

export const CREATION_MOVES: readonly Move[] = [{ theme: "set-name", weight: 3, play: nameDescriptors }];
