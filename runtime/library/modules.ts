import { types, type Value } from "../model/core.js";
import type { PyDict } from "../model/dict.js";
import { Unsupported } from "../model/errors.js";
import { thread } from "../model/thread.js";
import { PyModule } from "../values/module.js";
import { type BuiltInModuleName, namesInModule } from "../versions/built-ins.js";
import { type Facts, facts } from "../versions/facts.js";
import { abcMembers } from "./abc.js";
import type { Members } from "./building.js";
import { BUILTINS_MEMBERS } from "./builtins.js";
import { collectionsAbcMembers } from "./collections-abc.js";
import { copyregMembers } from "./copyreg.js";
import { functoolsMembers } from "./functools.js";
import { mathMembers } from "./numeric.js";
import { OPERATOR_MEMBERS } from "./operator.js";
import { session } from "./session.js";
import { sysMembers } from "./sys.js";
import { typesMembers } from "./types.js";
import { weakrefMembers } from "./weakref.js";

const MODULES: Record<BuiltInModuleName, (globals: PyDict) => Members> = {
  abc: abcMembers,
  builtins: () => BUILTINS_MEMBERS,
  collections: () => ({}),
  "collections.abc": collectionsAbcMembers,
  copyreg: copyregMembers,
  functools: functoolsMembers,
  math: mathMembers,
  operator: () => OPERATOR_MEMBERS,
  sys: sysMembers,
  types: typesMembers,
  weakref: weakrefMembers,
};

export function hasModule(name: string): name is BuiltInModuleName {
  return Object.hasOwn(MODULES, name);
}

/** Each run makes its own modules, so that patching one affects no other run. */
export function importModule(name: string): PyModule {
  if (!hasModule(name)) throw new Unsupported(`the module ${name}`);
  const module = session.modules.get(name) ?? makeModule(name);
  session.modules.set(name, module);
  if (name === "builtins") session.builtIns = module.contents;
  return module;
}

function makeModule(name: BuiltInModuleName): PyModule {
  const realNames = realNamesOf(name);
  const findSubmodule = (key: string) =>
    hasModule(`${name}.${key}`) ? importModule(`${name}.${key}`) : undefined;
  const module = new PyModule(types.module, realNames, findSubmodule);
  module.contents.set("__name__", name);
  // CPython made the module's classes before the program started, so no observer hears of them.
  const { observer } = thread;
  thread.observer = undefined;
  const members = MODULES[name](module.contents);
  thread.observer = observer;
  for (const key in members) if (realNames.has(key)) module.contents.set(key, members[key] as Value);
  return module;
}

/** What `__builtins__` holds: it imports the module only if the program looks inside. */
export class BuiltinsOnDemand extends PyModule {
  constructor() {
    super(types.module, realNamesOf("builtins"));
  }
}
Object.defineProperty(BuiltinsOnDemand.prototype, "dict", { get: () => importModule("builtins").dict });

let untouched: { readonly facts: Facts; readonly builtins: PyDict } | undefined;

/** Few programs ever get hold of the module, so the others share one dictionary that nothing can change. */
export function builtIns(): PyDict {
  if (session.builtIns) return session.builtIns;
  if (untouched?.facts !== facts) untouched = { facts, builtins: makeModule("builtins").contents };
  return untouched.builtins;
}

const realNamesByVersion = new WeakMap<Facts, Map<BuiltInModuleName, Set<string>>>();

export function realNamesOf(module: BuiltInModuleName): Set<string> {
  const known = realNamesByVersion.get(facts) ?? new Map<BuiltInModuleName, Set<string>>();
  const names = known.get(module) ?? new Set(namesInModule(module, facts));
  realNamesByVersion.set(facts, known.set(module, names));
  return names;
}
