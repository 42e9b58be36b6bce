/** Mistakes that implementers of Python make, each as a patch to the runtime's source. */

import { ATTRIBUTE_FAULTS } from "./bank/attributes.js";
import { BUILTIN_BASE_FAULTS } from "./bank/builtin-bases.js";
import { CACHE_FAULTS } from "./bank/caches.js";
import { CALLABLE_FAULTS } from "./bank/callables.js";
import { CLASS_FAULTS } from "./bank/classes.js";
import { COMBINATION_FAULTS } from "./bank/combinations.js";
import { COMPILATION_FAULTS } from "./bank/compilation.js";
import { CORNER_FAULTS } from "./bank/corners.js";
import { EXPORT_FAULTS } from "./bank/exports.js";
import { PATTERN_FAULTS } from "./bank/patterns.js";
import { BRYTHON_FAULTS } from "./bank/reported/brython.js";
import { COMPILER_FAULTS } from "./bank/reported/compilers.js";
import { IRONPYTHON_FAULTS } from "./bank/reported/ironpython.js";
import { MICROPYTHON_FAULTS } from "./bank/reported/micropython.js";
import { OTHER_FAULTS } from "./bank/reported/others.js";
import { RUSTPYTHON_FAULTS } from "./bank/reported/rustpython.js";
import { SPECIAL_METHOD_FAULTS } from "./bank/special-methods.js";
import { SUSPENSION_FAULTS } from "./bank/suspension.js";

export const FAULTS = [
  ...ATTRIBUTE_FAULTS,
  ...CACHE_FAULTS,
  ...CLASS_FAULTS,
  ...SPECIAL_METHOD_FAULTS,
  ...COMPILATION_FAULTS,
  ...PATTERN_FAULTS,
  ...CALLABLE_FAULTS,
  ...BUILTIN_BASE_FAULTS,
  ...EXPORT_FAULTS,
  ...SUSPENSION_FAULTS,
];

/** These take longer to find, and have a median of their own. */
export const HARDER_FAULTS = [...COMBINATION_FAULTS, ...CORNER_FAULTS];

/** These were written from bug reports alone, without sight of the generators. */
export const REPORTED_FAULTS = [
  ...BRYTHON_FAULTS,
  ...RUSTPYTHON_FAULTS,
  ...MICROPYTHON_FAULTS,
  ...IRONPYTHON_FAULTS,
  ...COMPILER_FAULTS,
  ...OTHER_FAULTS,
];

export const EVERY_FAULT = [...FAULTS, ...HARDER_FAULTS, ...REPORTED_FAULTS];
