/** The built-in objects that make up the object model, with their fields and methods. */

import type { Hazard } from "../../program/avoided.js";
import { call, dict, dot, item, lambda, list, send, str, type Term } from "../../program/build.js";
import type { Feature } from "../features.js";

export interface Specimen {
  readonly theme: Feature;
  readonly hazard?: Hazard;
  /** Each makes an object that no other case can see, or one that refuses every change. */
  readonly makers: readonly Term[];
  readonly fields: string;
  readonly methods: string;
}

const entry = (owner: string, name: string) => item(`${owner}.__dict__`, str(name));

const DESCRIPTOR_FIELDS = "__name__ __qualname__ __objclass__";

export const SPECIMENS: readonly Specimen[] = [
  {
    theme: "function-attributes",
    makers: ["g", lambda("", 0)],
    fields:
      "__name__ __qualname__ __doc__ __module__ __defaults__ __kwdefaults__ __dict__ __annotations__ __annotate__ __type_params__ __closure__ __code__",
    methods: "__get__ __call__",
  },
  {
    theme: "function-attributes",
    makers: [
      send("g", "__get__", "a"),
      call("types.MethodType", call("functools.partial", "g"), 1),
      call("types.MethodType", "callable", "a"),
    ],
    fields: "__func__ __self__ __name__ __class__ tag",
    methods: "__get__ __call__ __eq__ __lt__ __getattribute__",
  },
  ...(["classmethod", "staticmethod"] as const).map(
    (wrapper): Specimen => ({
      theme: `${wrapper}s`,
      makers: [call(wrapper, "g"), call(wrapper, "g"), call(wrapper, null)],
      fields:
        "__func__ __wrapped__ __name__ __module__ __dict__ __annotations__ __annotate__ __isabstractmethod__",
      methods: "__get__ __init__",
    }),
  ),
  {
    theme: "staticmethods",
    hazard: "reading-an-uninitialised-wrapper",
    makers: ["classmethod", "staticmethod"].map((wrapper) => call(`${wrapper}.__new__`, wrapper)),
    fields: "__func__ __wrapped__ __annotations__ __isabstractmethod__",
    methods: "__get__ __init__",
  },
  {
    theme: "properties",
    makers: [call("property", "g"), call("property"), call("property", null, "g", "g", str("Given."))],
    fields: "fget fset fdel __name__ __isabstractmethod__",
    methods: "__get__ __set__ __delete__ __set_name__ __init__",
  },
  {
    theme: "super",
    makers: [call("super", "A", "A"), call("super", "A"), call("super", "object", "a")],
    fields: "__thisclass__ __self__ __self_class__",
    methods: "__get__",
  },
  {
    theme: "super",
    makers: [call("super.__new__", "super")],
    fields: "__thisclass__ __self__ __self_class__",
    methods: "__getattribute__",
  },
  {
    theme: "exception-subclasses",
    makers: [call("ValueError", str("why"))],
    fields: "__notes__ __cause__ __suppress_context__ args",
    methods: "add_note",
  },
  {
    theme: "class-dict",
    makers: [call("types.MappingProxyType", dict([str("k"), 1], [1, 2]))],
    fields: "__class__",
    methods:
      "get keys values items copy __reversed__ __len__ __iter__ __contains__ __or__ __ror__ __ior__ __eq__ __lt__ __str__",
  },
  {
    theme: "metadata",
    makers: [
      call("type", str("Fresh"), [], dict()),
      call("type", str("Fresh"), [], dict([str("__annotations__"), dict()])),
    ],
    fields:
      "__name__ __qualname__ __module__ __doc__ __annotations__ __annotate__ __type_params__ __abstractmethods__ __text_signature__ __base__ __bases__",
    methods:
      "mro __instancecheck__ __subclasscheck__ __subclasshook__ __init_subclass__ __prepare__ __subclasses__",
  },
  {
    theme: "metadata",
    makers: ["g", call("type", str("Fresh"), [], dict()), call("classmethod", "g")],
    fields: "__annotations__ __annotate__",
    methods: "__eq__",
  },
  {
    theme: "metadata",
    makers: ["int", "type", "types.ModuleType", "types.FunctionType"],
    fields: "__name__ __qualname__ __abstractmethods__ __base__ __bases__",
    methods: "__instancecheck__ __subclasscheck__",
  },
  {
    theme: "builtin-descriptors",
    makers: [
      "object.__init__",
      "object.__ne__",
      "int.__add__",
      "list.append",
      "type.mro",
      entry("dict", "fromkeys"),
      entry("object", "__init_subclass__"),
    ],
    fields: DESCRIPTOR_FIELDS,
    methods: "__get__ __call__",
  },
  {
    theme: "builtin-descriptors",
    makers: [dot(list(), "__len__"), dot(call("object"), "__eq__")],
    fields: `${DESCRIPTOR_FIELDS} __self__`,
    methods: "__call__ __eq__",
  },
  {
    theme: "builtin-descriptors",
    makers: [dot(list(), "append"), "dict.fromkeys", "object.__new__", "callable"],
    fields: "__name__ __qualname__ __self__",
    methods: "__call__ __eq__",
  },
  {
    theme: "builtin-descriptors",
    makers: [call("object"), 3, list(1, 2), call("iter", list(1))],
    fields: "__class__",
    methods: "__setattr__ __delattr__ __getattribute__ __eq__ __ne__ __lt__",
  },
  {
    theme: "builtin-descriptors",
    makers: [3],
    fields: "__class__",
    methods: "__add__ __rsub__ __pow__ __rpow__ __neg__ __bool__ __index__ __hash__",
  },
  {
    theme: "builtin-descriptors",
    makers: [list(1, 2)],
    fields: "__class__",
    methods: "__add__ __mul__ __rmul__ __iadd__ __imul__ __setitem__ __delitem__ __len__ __init__",
  },
  {
    theme: "builtin-descriptors",
    makers: [call("iter", list()), call("iter", list(1))],
    fields: "__class__",
    methods: "__next__ __iter__ __length_hint__",
  },
];
