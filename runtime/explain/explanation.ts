import type { Observation } from "../../program/observation.js";
import type { Access } from "../model/observer.js";
import type { RuleName } from "../model/rules.js";
import type { Trace } from "./trace.js";

/** How the runtime resolved one step, as plain data. */
export interface Explanation {
  readonly line: number;
  readonly source: string;
  readonly observation: Observation;
  readonly events: readonly Event[];
  /** Whether the step did more than the events tell. */
  readonly isCutShort: boolean;
  /** The classes that took part, with their bases and metaclasses. */
  readonly classes: readonly ClassOutline[];
  /** The lines of the earlier steps that were left out, since they need what the runtime lacks. */
  readonly skippedLines: readonly number[];
  readonly trace: Trace;
}

export type Event =
  AccessEvent | SearchEvent | RuleEvent | HookEvent | MetaclassEvent | MergeEvent | LayoutEvent;

export interface AccessEvent {
  readonly kind: "access";
  readonly access: Access;
  readonly subject: string;
  readonly name: string;
  /** What the subject's own dictionary held under the name. Left out for a class, whose MRO is searched. */
  readonly instanceDictionary?: string;
  /** The rule that won. */
  rule?: RuleEvent;
  readonly events: Event[];
}

export interface SearchEvent {
  readonly kind: "search";
  readonly type: string;
  readonly name: string;
  readonly isMetaclass: boolean;
  readonly mro: readonly { readonly class: string; readonly holds?: string; readonly isFound?: true }[];
}

export interface RuleEvent {
  readonly kind: "rule";
  readonly rule: RuleName;
  readonly text: string;
}

export interface HookEvent {
  readonly kind: "hook";
  /** Such as `Base.__get__`. */
  readonly hook: string;
  readonly events: Event[];
}

export interface MetaclassEvent {
  readonly kind: "metaclass";
  readonly requested: string;
  readonly bases: readonly { readonly base: string; readonly metaclass: string }[];
  readonly winner?: string;
}

export interface MergeEvent {
  readonly kind: "merge";
  readonly remaining: readonly (readonly string[])[];
  /** Left out where the merge sticks. */
  readonly taken?: string;
}

export interface LayoutEvent {
  readonly kind: "layout";
  readonly class: string;
  readonly base: string;
  readonly mro: readonly string[];
  readonly basicSize: number;
  /** A negative offset lies outside the object. */
  readonly fields: readonly { readonly offset: number; readonly name: string }[];
}

export interface ClassOutline {
  readonly name: string;
  /** Indexes into `classes`, since two classes may share a name. */
  readonly bases: readonly number[];
  readonly metaclass?: number;
  /** What it holds under the names that were searched for. */
  readonly holds: readonly string[];
}
