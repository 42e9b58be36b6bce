/**
 * A copy with some fields replaced or added. V8 may give each `{ ...original, field }` a hidden class of its own,
 * which slows all code that reads it. So whatever is copied for every case is copied here.
 */
export function changed<Original extends object>(original: Original, changes: Partial<Original>): Original {
  return Object.assign({}, original, changes);
}
