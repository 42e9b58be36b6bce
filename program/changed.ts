/**
 * A copy with some fields replaced or added. V8 may give each `{ ...original, field }` a hidden class of its own,
 * which slows all code that reads it. Use this for what most cases copy, or put the spread last in its literal.
 */
export function changed<Original extends object>(original: Original, changes: Partial<Original>): Original {
  return Object.assign({}, original, changes);
}
