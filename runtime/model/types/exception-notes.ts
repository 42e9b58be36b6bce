import { findAttribute, setAttribute } from "../attributes/access.js";
import { PyList, type Value } from "../core.js";
import { type PyException, typeError } from "../errors.js";

/** _PyException_AddNote */
export function addNote(error: PyException, note: Value): PyException {
  let notes = findAttribute(error, "__notes__");
  if (notes === undefined) {
    notes = new PyList([]);
    setAttribute(error, "__notes__", notes);
  }
  if (!(notes instanceof PyList)) throw typeError("Cannot add note: __notes__ is not a list");
  notes.items.push(note);
  return error;
}
