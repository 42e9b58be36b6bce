import { findAttribute, getAttribute } from "../model/attributes/access.js";
import { getInstanceAttribute, instanceDict } from "../model/attributes/instances.js";
import { type Name, None, PyList, PyObject, type PyType, textOf, types, type Value } from "../model/core.js";
import { PyDict } from "../model/dict.js";
import { attributeError, newError, suppressing, typeError, Unsupported } from "../model/errors.js";
import { implement } from "../model/native/definitions.js";
import { noArguments, parseArguments, strArgument } from "../model/native/signatures.js";
import { decided } from "../model/observer.js";
import { call, callAttribute } from "../model/protocols/call.js";
import { isTrue } from "../model/protocols/conversion.js";
import { repr } from "../model/protocols/text.js";
import { checkedAnnotate, evaluateAnnotations } from "../model/types/annotations.js";
import { facts } from "../versions/facts.js";

export class PyModule extends PyObject {
  constructor(
    type: PyType,
    /** For a module of the standard library, every name that the real one has. */
    readonly realNames?: ReadonlySet<string>,
    /** A package's modules are costly to make, so each waits until it is read. */
    readonly findSubmodule?: (name: string) => Value | undefined,
  ) {
    super(type);
  }

  get contents(): PyDict {
    return instanceDict(this) as PyDict;
  }
}

function nameOf(self: PyModule): string | undefined {
  return textOf(self.dict?.get("__name__"));
}

/** module_getattro: a module's own `__getattr__` lives in its dictionary, not on its type. */
function getModuleAttribute(self: PyModule, name: Name): Value {
  const found = suppressing(types.AttributeError, () => getInstanceAttribute(self, name));
  if (found !== undefined) return found;
  const text = String(name);
  const submodule = self.findSubmodule?.(text);
  if (submodule) return submodule;
  if (self.realNames && (self.realNames.has(text) || text.startsWith("_")))
    throw new Unsupported(`${nameOf(self)}.${name}`);
  const fallback = self.dict?.get("__getattr__");
  if (fallback !== undefined) {
    decided("get.module-getattr", self.type, name);
    return call(fallback, [name]);
  }
  const moduleName = nameOf(self);
  throw attributeError(
    `module ${moduleName === undefined ? "" : `'${moduleName}' `}has no attribute '${name}'`,
  );
}

/** The standard library's modules are partial, so whatever shows one whole would be wrong. */
function requireComplete(self: PyModule, what: string): void {
  if (self.realNames) throw new Unsupported(`${what} of the module ${nameOf(self)}`);
}

/** importlib's _module_repr, for a module that was not imported. */
function show(self: PyModule): Value {
  requireComplete(self, "the repr");
  const loader = findAttribute(self, "__loader__") ?? None;
  const byLoader = () => (facts.loadersShowModules ? showByLoader(self, loader) : undefined);
  const bySpec = () => {
    const spec = findAttribute(self, "__spec__") ?? None;
    return (facts.moduleSpecPrecedesLoader ? isTrue(spec) : spec !== None) ? showFromSpec(spec) : undefined;
  };
  const shown = facts.moduleSpecPrecedesLoader ? (bySpec() ?? byLoader()) : (byLoader() ?? bySpec());
  if (shown !== undefined) return shown;
  const name = findAttribute(self, "__name__") ?? "?";
  const file = findAttribute(self, "__file__");
  if (file !== undefined) return `<module ${repr(name)} from ${repr(file)}>`;
  return loader === None ? `<module ${repr(name)}>` : `<module ${repr(name)} (${repr(loader)})>`;
}

function showByLoader(self: PyModule, loader: Value): Value | undefined {
  if (findAttribute(loader, "module_repr") === undefined) return undefined;
  return suppressing(types.Exception, callAttribute, loader, "module_repr", self);
}

function showFromSpec(spec: Value): never {
  getAttribute(spec, "name");
  throw new Unsupported("the repr of a module that has a __spec__");
}

/** `__dict__` as a program would read it, which a subclass can make something else. */
function claimedDictionary(self: PyModule): PyDict {
  const dict = getAttribute(self, "__dict__");
  if (dict instanceof PyDict) return dict;
  const name = facts.moduleDirNamesModule ? nameOf(self) : "<module>";
  throw name === undefined
    ? newError(types.SystemError, "nameless module")
    : typeError(`${name}.__dict__ is not a dictionary`);
}

implement<PyModule>(types.module, {
  slots: {
    new(type) {
      const made = new PyModule(type);
      if (facts.modulesStartWithDict) instanceDict(made);
      return made;
    },
    init(self, args, kwargs) {
      const [name = "", doc = None] = parseArguments("module", "name doc?", args, kwargs);
      strArgument("module() argument 'name'", name);
      // Before 3.11 this makes the dictionary, which a refused call must not do.
      const dict = self.contents;
      dict.set("__name__", name);
      dict.set("__doc__", doc);
      for (const key of ["__package__", "__loader__", "__spec__"]) dict.set(key, None);
    },
    getAttribute: getModuleAttribute,
    repr: show,
  },
  methods: {
    __dir__: noArguments((self) => {
      requireComplete(self, "dir()");
      const dict = claimedDictionary(self);
      const hook = dict.get("__dir__");
      return hook === undefined ? new PyList(dict.keys()) : call(hook);
    }),
  },
  fields: {
    __dict__(self) {
      requireComplete(self, "the dictionary");
      decided("get.dictionary", self.type, "__dict__");
      return self.dict ?? None;
    },
    __annotations__: {
      get(self) {
        const dict = claimedDictionary(self);
        const annotate = facts.lazyAnnotations ? dict.get("__annotate__") : undefined;
        return (
          dict.get("__annotations__") ??
          dict.setDefault("__annotations__", evaluateAnnotations(annotate ?? None))
        );
      },
      set(self, value) {
        const dict = claimedDictionary(self);
        if (value !== undefined) dict.set("__annotations__", value);
        else if (dict.delete("__annotations__") === undefined) throw attributeError("__annotations__");
        if (facts.lazyAnnotations) dict.delete("__annotate__");
      },
    },
    __annotate__: {
      get: (self) => claimedDictionary(self).setDefault("__annotate__", None),
      set(self, value) {
        if (value === undefined) throw typeError("cannot delete __annotate__ attribute");
        const dict = claimedDictionary(self);
        dict.set("__annotate__", checkedAnnotate(value));
        if (value !== None) dict.delete("__annotations__");
      },
    },
  },
});
