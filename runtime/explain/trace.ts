import type { RuleName, RuleSubject } from "../model/rules.js";

/** The decisions of one step and what came of each, as plain data. It serves to find the one that a target got wrong. */
export interface Trace {
  readonly decisions: readonly Decision[];
  /** Decisions of earlier steps whose effects this step meets. */
  readonly earlier: readonly EarlierDecision[];
  readonly calls: readonly Call[];
  /** The start of each piece of output. */
  readonly writes: readonly Effect[];
  /** Every exception that was made. */
  readonly errors: readonly MadeError[];
  /** The special methods of the classes that took part which were never looked up, such as `A.__len__`. */
  readonly unusedMethods: readonly string[];
  /** The built-in types that those classes derive from, besides `object` and `type`. */
  readonly builtInBases: readonly string[];
}

/** Anything that happens in the step. */
export interface Effect {
  /** How much the step had printed by then. */
  readonly offset: number;
  /** The innermost function of the program that was running. */
  readonly inFunction?: string | undefined;
  /** The index of the decision that led to it. */
  readonly cause?: number | undefined;
}

export interface AppliedRule extends RuleSubject {
  readonly rule: RuleName;
  /** `type` is a class of the program. */
  readonly isOwnClass: boolean;
  /** So is `holder`, and it has `name`. */
  readonly isOwnAttribute: boolean;
  /** `type` is a metaclass. */
  readonly isOfClass: boolean;
}

export interface Decision extends AppliedRule, Effect {
  /** The built-in that asked for it, if the program did not do so itself. */
  readonly inBuiltIn?: string | undefined;
}

export interface EarlierDecision extends AppliedRule {
  readonly line: number;
  /** The step reads what the decision changed. Otherwise it only involves the same class. */
  readonly isRead: boolean;
}

export interface Call extends Effect {
  /** Such as `A.__add__` or `len`. */
  readonly callee: string;
  readonly isBuiltIn: boolean;
  /** The index of the first decision that was made after the call began. */
  readonly nextDecision: number;
}

export interface MadeError extends Effect {
  readonly type: string;
  readonly isRaisedByProgram: boolean;
  /** The built-in that raised it, if no rule did. */
  readonly builtIn?: string | undefined;
  /** The index of the decision that came next, which may be about what to do with it. */
  readonly nextDecision: number;
}
