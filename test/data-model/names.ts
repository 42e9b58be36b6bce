/**
 * The special names in the chapter "Data model" of the language reference, without their underscores. They come from the
 * text of the chapter that each version carries in `pydoc_data`, and from its section on coroutines.
 */

import { isAtLeast, type Release, type Version } from "../../program/version.js";

const OPERATORS = "add sub mul matmul truediv floordiv mod pow lshift rshift and xor or";

/** By the first version whose chapter has them. */
type Names = Readonly<Partial<Record<Release, string>>>;

/** Python calls these. */
const METHODS: Names = {
  "3.8": `new init del repr str bytes format lt le eq ne gt ge hash bool getattr getattribute setattr delattr dir get set delete
    set_name init_subclass mro_entries prepare instancecheck subclasscheck class_getitem call len length_hint getitem setitem
    delitem missing iter next reversed contains ${OPERATORS.replace(/\w+/g, "$& r$& i$&")} divmod rdivmod neg pos abs invert
    complex int float index round trunc floor ceil enter exit await aiter anext aenter aexit`,
  "3.12": "buffer release_buffer",
};

/** Python reads these from a class's namespace. */
const DECLARATIONS: Names = { "3.8": "slots classcell", "3.10": "match_args" };

/** A program reads these. */
const ATTRIBUTES: Names = {
  "3.8": `annotations bases class closure code defaults dict doc file func globals kwdefaults module mro name objclass qualname
    self traceback weakref`,
  "3.12": "cached loader package path spec subclasses type_params",
  "3.13": "base builtins firstlineno static_attributes",
  "3.14": "annotate",
  "3.15": "lazy_modules",
};

const NOT_IMPORTED =
  "Only the import system sets it or reads it, and a case defines no module that could be imported.";

export const EXCUSES: Readonly<Record<string, string>> = {
  __file__: NOT_IMPORTED,
  __cached__: NOT_IMPORTED,
  __path__: NOT_IMPORTED,
  __lazy_modules__: NOT_IMPORTED,
};

function namesIn(names: Names, version: Version): string[] {
  return Object.entries(names)
    .filter(([release]) => isAtLeast(version, release as Release))
    .flatMap(([, stems = ""]) => stems.split(/\s+/).map((stem) => `__${stem}__`));
}

export function specialNamesOf(version: Version) {
  return {
    usedByPython: [...namesIn(METHODS, version), ...namesIn(DECLARATIONS, version)],
    readByProgram: namesIn(ATTRIBUTES, version),
  };
}
