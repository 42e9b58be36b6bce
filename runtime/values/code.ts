/** What a program can see of code objects and closure cells. */
import { NotImplemented, PyCell, tupleOf, typeName, types } from "../model/core.js";
import { valueError } from "../model/errors.js";
import { at, hashAddress } from "../model/identity.js";
import { implement } from "../model/native/definitions.js";
import { expectPositional } from "../model/native/signatures.js";
import { compare, equalityOnly } from "../model/protocols/comparison.js";
import { PyCode } from "../model/types/function.js";
import { holds } from "./numbers.js";

implement<PyCode>(types.code, {
  slots: { hash: hashAddress, compare: equalityOnly(PyCode, (a, b) => a === b) },
  fields: {
    co_name: ({ details }) => details.name,
    co_qualname: ({ details }) => details.qualifiedName,
    co_firstlineno: ({ details }) => BigInt(details.firstLine),
    co_argcount: ({ details }) => BigInt(details.signature.positional),
    co_posonlyargcount: ({ details }) => BigInt(details.signature.positionalOnly),
    co_kwonlyargcount: ({ details }) => BigInt(details.signature.keywordOnly),
    co_nlocals: ({ details }) => BigInt(details.signature.variables.length),
    co_varnames: ({ details }) => tupleOf(details.signature.variables),
    co_freevars: ({ details }) => tupleOf(details.freeVariables),
    co_cellvars: ({ details }) => tupleOf(details.cellVariables),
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
