/** Built-in types as bases, and their descriptors used by hand. */

import {
  assign,
  attempt,
  bytes,
  call,
  del,
  dict,
  dot,
  item,
  type Line,
  list,
  raise,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { Move, Scene } from "../scene.js";
import { builtinRepr, show, upToAddress } from "../show.js";
import type { Builtin } from "../sketch.js";
import { callByHand } from "./descriptors.js";

export const TYPE: Builtin = {
  name: "type",
  contents: [],
  isVariableSize: true,
  hasDict: true,
  hasWeakref: true,
};

export const VALUE_TYPES: readonly Builtin[] = [
  { name: "int", contents: [3], isVariableSize: true },
  { name: "int", contents: [0], isVariableSize: true },
  { name: "float", contents: [1.5] },
  { name: "str", contents: [str("x")] },
  { name: "bytes", contents: [bytes("s")], isVariableSize: true },
  { name: "tuple", contents: [[1, 2]], isVariableSize: true },
  { name: "list", contents: [list(1, 2)] },
  { name: "list", contents: [list()] },
  { name: "dict", contents: [dict([0, 1])] },
  { name: "set", contents: [list(1)], hasWeakref: true },
];

const EXCEPTIONS: readonly Builtin[] = ["Exception", "ValueError", "AttributeError"].map((name) => ({
  name,
  contents: [str("why")],
  hasDict: true,
}));

export const MODULE: Builtin = {
  name: "types.ModuleType",
  contents: [str("unit")],
  hasDict: true,
  hasWeakref: true,
};

export function drawRoot(scene: Scene): Builtin | undefined {
  if (scene.isAbout("module-subclasses")) return MODULE;
  if (scene.isAbout("exception-subclasses")) return scene.dice.pick(EXCEPTIONS);
  return scene.isAbout("builtin-subclasses") ? scene.dice.pick(VALUE_TYPES) : undefined;
}

function useAsValue(scene: Scene): void {
  const { dice } = scene;
  const { name, type } = dice.prefer(scene.instances, (thing) => thing.type?.builtin);
  const base = type?.builtin ?? dice.pick(VALUE_TYPES);
  const heir = type?.name ?? "object";
  const used = dice.oneOf<Term>(
    () => call("type", call(base.name, name)),
    () => call(heir),
    () => call(`${base.name}.__new__`, heir, ...base.contents),
    () => call(`${dice.pick(VALUE_TYPES).name}.__new__`, heir),
    () => call("object.__new__", heir),
    () => upToAddress(scene, call(dice.pick(["repr", "str"]), name)),
    () => call(dice.pick(["bool", "len", "int"]), name),
    () => item(list(1, 2, 3, 4), name),
    () => call("repr", call("float", name)),
    () => call("repr", call(`${base.name}.__eq__`, base.contents[0] ?? null, name)),
    () => send(dict([base.contents[0] ?? null, str("found")]), "get", name),
  );
  scene.add(show(used));
}

function useAsException(scene: Scene): void {
  const { dice } = scene;
  const thrown = scene.anyThing().name;
  const step = dice.oneOf<Line>(
    () => attempt(raise(thrown), scene.anyClass().name, call("print", str("caught"), show("error"))),
    () =>
      attempt(
        raise(thrown),
        [scene.anyClass().name, "ValueError"],
        call("print", str("caught"), show("error")),
      ),
    () => attempt(raise(thrown), "Exception", call("print", show(list("error", "error.args")))),
    () => show(dot(scene.anyInstance().name, "args")),
    () =>
      assign(
        dot(scene.anyInstance().name, dice.pick(["args", "__cause__"])),
        dice.pick<Term>([[1], null, 1]),
      ),
  );
  scene.add(step);
}

function useAsModule(scene: Scene): void {
  const { name } = scene.anyInstance();
  const { dice } = scene;
  const change = dice.oneOf<Line>(
    () => assign(dot(name, "__getattr__"), "show"),
    () => del(dot(name, "__name__")),
    () => assign(dot(name, "__class__"), "types.ModuleType"),
    () => assign(name, call("types.ModuleType", str("plain"))),
  );
  scene.add(change, show(call("getattr", name, str(dice.pick([...scene.names, "missing"])))));
}

const BUILTIN_DESCRIPTORS: readonly Term[] = (
  [
    ["object", "__init__"],
    ["object", "__eq__"],
    ["object", "__class__"],
    ["object", "__format__"],
    ["object", "__init_subclass__"],
    ["object", "__new__"],
    ["type", "__name__"],
    ["type", "__mro__"],
    ["type", "__base__"],
    ["type", "__call__"],
    ["type", "mro"],
    ["type", "__prepare__"],
    ["int", "__add__"],
    ["list", "append"],
    ["dict", "fromkeys"],
    ["property", "fget"],
  ] as const
).map(([owner, name]) => item(`${owner}.__dict__`, str(name)));

function useBuiltinDescriptor(scene: Scene): void {
  const { dice } = scene;
  const descriptor = dice.pick(BUILTIN_DESCRIPTORS);
  const thing = scene.anyThing().name;
  const used = dice.oneOf<Term>(
    () => callByHand(scene, descriptor),
    () => call(send(descriptor, "__get__", thing), ...dice.pick([[], [1]])),
    () => call(descriptor, ...dice.pick<Term[]>([[], [thing], [thing], [thing, 1]])),
    () => dot(descriptor, dice.pick(["__name__", "__qualname__", "__objclass__"])),
    () => dot(send(descriptor, "__get__", thing), dice.pick(["__name__", "__qualname__", "__self__"])),
    () => builtinRepr(dice.chance(0.5) ? descriptor : send(descriptor, "__get__", thing)),
  );
  scene.add(show(used));
}

export const BUILTIN_MOVES: readonly Move[] = [
  { theme: "builtin-subclasses", weight: 3, play: useAsValue },
  { theme: "exception-subclasses", weight: 4, play: useAsException },
  { theme: "module-subclasses", weight: 2, play: useAsModule },
  { theme: "builtin-descriptors", needs: "builtin-special-methods", weight: 6, play: useBuiltinDescriptor },
];
