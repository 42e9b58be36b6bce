/** What a program can see of code objects and closure cells. */
import { NotImplemented, PyCell, tupleOf, typeName, types } from "../model/core.js";
import { Unsupported, valueError } from "../model/errors.js";
import { at, hashAddress } from "../model/identity.js";
import { implement, unsupported } from "../model/native/definitions.js";
import { expectPositional } from "../model/native/signatures.js";
import { compare, equalityOnly } from "../model/protocols/comparison.js";
import { PyCode, type Variables } from "../model/types/function.js";
import { holds } from "./numbers.js";

function variablesOf({ details }: PyCode): Variables {
  const { signature, cellVariables = [] } = details;
  return details.listVariables?.() ?? { variables: signature.variables, cellVariables };
}

/** code_richcompare goes on to compare the bytecode. */
function isSameCode(a: PyCode, b: PyCode): boolean {
  if (a === b) return true;
  if (a.details.name !== b.details.name || a.details.firstLine !== b.details.firstLine) return false;
  throw new Unsupported("comparing bytecode");
}

implement<PyCode>(types.code, {
  slots: { hash: hashAddress, compare: equalityOnly(PyCode, isSameCode) },
  fields: {
    co_name: ({ details }) => details.name,
    co_qualname: ({ details }) => details.qualifiedName,
    co_firstlineno: ({ details }) =>
      BigInt(details.firstLine ?? unsupported(`the first line of ${details.name}`)()),
    co_argcount: ({ details }) => BigInt(details.signature.positional),
    co_posonlyargcount: ({ details }) => BigInt(details.signature.positionalOnly),
    co_kwonlyargcount: ({ details }) => BigInt(details.signature.keywordOnly),
    co_nlocals: (self) => BigInt(variablesOf(self).variables.length),
    co_varnames: (self) => tupleOf(variablesOf(self).variables),
    co_freevars: ({ details }) => tupleOf(details.freeVariables),
    co_cellvars: (self) => tupleOf(variablesOf(self).cellVariables),
  },
});

implement<PyCell>(types.cell, {
  slots: {
    new: (_, args, kwargs) => new PyCell(expectPositional("cell", args, kwargs, 0, 1)[0]),
    repr(self) {
      const { contents } = self;
      return `<cell ${at(self)}: ${contents === undefined ? "empty" : `${typeName(contents)} object ${at(contents)}`}>`;
    },
    compare({ contents }, other, operator) {
      if (!(other instanceof PyCell)) return NotImplemented;
      if (contents !== undefined && other.contents !== undefined)
        return compare(contents, operator, other.contents);
      return holds(Number(contents !== undefined), operator, Number(other.contents !== undefined));
    },
  },
  fields: {
    cell_contents: {
      get({ contents }) {
        if (contents === undefined) throw valueError("Cell is empty");
        return contents;
      },
      set(self, value) {
        self.contents = value;
      },
    },
  },
});
