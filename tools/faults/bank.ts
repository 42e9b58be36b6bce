/** Mistakes that implementers of Python make, each as a patch to the object model's source. */

import { ATTRIBUTE_FAULTS } from "./bank/attributes.js";
import { CACHE_FAULTS } from "./bank/caches.js";
import { CLASS_FAULTS } from "./bank/classes.js";
import { SPECIAL_METHOD_FAULTS } from "./bank/special-methods.js";

export const FAULTS = [...ATTRIBUTE_FAULTS, ...CACHE_FAULTS, ...CLASS_FAULTS, ...SPECIAL_METHOD_FAULTS];
