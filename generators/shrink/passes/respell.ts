import { call, loop, returns, statement, term } from "../../../program/build.js";
import { printStatement } from "../../../program/print.js";
import type { Program } from "../../../program/syntax.js";
import { isStatement } from "../../../program/walk.js";
import { replaced, without } from "../tree/edit.js";
import { asAssignment, definedName, dottedName } from "../tree/inspect.js";
import { nodesOf, sitesOf } from "../tree/sites.js";
import { asMethod, spellingsOf } from "../tree/spellings.js";

/** Writes the same thing, or nearly, in the plainest way: `getattr(a, "x")` becomes `a.x`. */
export function* respell(program: Program): Iterable<Program> {
  for (const { node, parent } of sitesOf(program)) {
    for (const spelling of spellingsOf(node)) yield replaced(program, node, spelling);
    if (node.kind === "return" && node.value?.kind === "boolean") {
      const { operands } = node.value;
      yield replaced(program, node, [
        ...operands.slice(0, -1).map(statement),
        ...operands.slice(-1).map(returns),
      ]);
    }
    if (parent?.node.kind === "class" && isStatement(node)) {
      const value = asAssignment(node)?.value;
      const isLoneSlot = definedName(node) === "__slots__" && value?.kind === "str";
      yield isLoneSlot ? replaced(program, value, term([value])) : replaced(program, node, asMethod(node));
    }
  }
}

/** `d = {}` and then `d["x"] = 1` become `d = {"x": 1}`. */
export function* moveItemIntoDict(program: Program): Iterable<Program> {
  const assignments = nodesOf(program, "assign");
  for (const [position, store] of assignments.entries()) {
    const { target, value } = asAssignment(store) ?? {};
    if (target?.kind !== "subscript" || !value) continue;
    const literal = assignments
      .slice(0, position)
      .findLast((each) => definedName(each) === dottedName(target.object))?.value;
    if (literal?.kind !== "dict") continue;
    yield without(replaced(program, literal.entries, [...literal.entries, { key: target.index, value }]), [
      store,
    ]);
  }
}

/** A step that is there many times over, to warm something up, becomes a loop. */
export function* rollRepeatsIntoLoop(program: Program): Iterable<Program> {
  const earlier = program.steps.slice(0, -1).filter(({ kind }) => kind === "expression");
  const texts = earlier.map(printStatement);
  for (const text of new Set(texts)) {
    const [first, ...repeats] = earlier.filter((_, index) => texts[index] === text);
    if (first && repeats.length > 1)
      yield without(replaced(program, first, loop("_", call("range", 100), first)), repeats);
  }
}
