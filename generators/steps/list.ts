import type { StepGenerator } from "../feature-module.js";
import { ANCESTRY_STEPS } from "./ancestry.js";
import { ATTRIBUTE_STEPS } from "./attributes.js";
import { BUILTIN_CALL_STEPS } from "./builtin-calls.js";
import { HISTORY_STEPS } from "./history.js";
import { INVALID_DEFINITION_STEPS } from "./invalid-definitions.js";
import { SPECIAL_METHOD_STEPS } from "./special-methods.js";
import { SWEEP_STEPS } from "./sweeps.js";

/** The step generators that belong to no one feature. Those of weight 0 run only where a theme favours them. */
export const SHARED_STEPS: readonly StepGenerator[] = [
  ...ATTRIBUTE_STEPS,
  ...ANCESTRY_STEPS,
  ...BUILTIN_CALL_STEPS,
  ...HISTORY_STEPS,
  ...INVALID_DEFINITION_STEPS,
  ...SPECIAL_METHOD_STEPS,
  ...SWEEP_STEPS,
];
