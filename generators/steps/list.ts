import type { StepGenerator } from "../feature-module.js";
import { AFTERMATH_STEPS } from "./aftermath.js";
import { ANCESTRY_STEPS } from "./ancestry.js";
import { ATTRIBUTE_STEPS } from "./attributes.js";
import { BUILTIN_CALL_STEPS } from "./builtin-calls.js";
import { CALLABLE_STEPS } from "./callables.js";
import { CHANGE_UNDER_WAY_STEPS } from "./changes-under-way.js";
import { CREATION_HOOK_STEPS } from "./creation-hooks.js";
import { EVALUATION_ORDER_STEPS } from "./evaluation-order.js";
import { EVASION_STEPS } from "./evasions.js";
import { GRAFT_STEPS } from "./grafts.js";
import { HISTORY_STEPS } from "./history.js";
import { IDENTITY_STEPS } from "./identity.js";
import { IDIOM_STEPS } from "./idioms.js";
import { INSIDE_FUNCTION_STEPS } from "./inside-functions.js";
import { INVALID_DEFINITION_STEPS } from "./invalid-definitions.js";
import { LAST_RESORT_STEPS } from "./last-resorts.js";
import { ODD_ANSWER_STEPS } from "./odd-answers.js";
import { RIVAL_HOOK_STEPS } from "./rival-hooks.js";
import { SIGNAL_STEPS } from "./signals.js";
import { SPECIAL_METHOD_STEPS } from "./special-methods.js";
import { STATEMENT_STEPS } from "./statements.js";
import { SURVEY_STEPS } from "./surveys.js";
import { SWEEP_STEPS } from "./sweeps.js";
import { WORKING_CLASS_STEPS } from "./working-classes.js";

/** The step generators that belong to no one feature. Those of weight 0 run only where a theme favours them. */
export const SHARED_STEPS: readonly StepGenerator[] = [
  ...ATTRIBUTE_STEPS,
  ...ANCESTRY_STEPS,
  ...BUILTIN_CALL_STEPS,
  ...HISTORY_STEPS,
  ...IDENTITY_STEPS,
  ...LAST_RESORT_STEPS,
  ...EVASION_STEPS,
  ...CHANGE_UNDER_WAY_STEPS,
  ...AFTERMATH_STEPS,
  ...GRAFT_STEPS,
  ...INVALID_DEFINITION_STEPS,
  ...SPECIAL_METHOD_STEPS,
  ...ODD_ANSWER_STEPS,
  ...SURVEY_STEPS,
  ...IDIOM_STEPS,
  ...SWEEP_STEPS,
  ...CALLABLE_STEPS,
  ...CREATION_HOOK_STEPS,
  ...INSIDE_FUNCTION_STEPS,
  ...RIVAL_HOOK_STEPS,
  ...EVALUATION_ORDER_STEPS,
  ...STATEMENT_STEPS,
  ...SIGNAL_STEPS,
  ...WORKING_CLASS_STEPS,
];
