import type { Kwargs, PyType } from "../model/core.js";

/** The keywords that an immutable built-in's `__new__` must refuse: none, if a subclass has an `__init__` for them. */
export function keywordsUnlessInitTakesThem(type: PyType, builtIn: PyType, kwargs: Kwargs): Kwargs {
  return type.slots.init === builtIn.slots.init ? kwargs : undefined;
}

/** The same for a mutable built-in's `__init__`, and a subclass's `__new__`. */
export function keywordsUnlessNewTookThem(type: PyType, builtIn: PyType, kwargs: Kwargs): Kwargs {
  return type.slots.new === builtIn.slots.new ? kwargs : undefined;
}
