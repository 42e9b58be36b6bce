import type { EnginePatch, Regression } from "../regression.js";

export const SKULPT: readonly Regression<EnginePatch>[] = [
  {
    name: "instance-beats-data-descriptor",
    mistake: "The instance dictionary is read before a data descriptor",
    patch: [
      "f !== undefined && descr.tp$descr_set !== undefined",
      "f && descr.tp$descr_set && !this.$d?.quick$lookup?.(pyName)",
    ],
    witness: `
class A: pass
a = A()
a.x = 1
A.x = property(lambda self: 2)
a.x
`,
  },
  {
    name: "subclass-not-reflected-first",
    mistake: "The reflected method of a subclass has no priority",
    patch: ["w_type.sk$baseClass === undefined && w instanceof v_type", "false"],
    witness: `
class A:
    def __add__(self, other): return "A"
class B(A):
    def __radd__(self, other): return "B"
A() + B()
`,
  },
  {
    name: "in-place-does-not-fall-back",
    mistake: "NotImplemented from an in-place method is an error at once",
    patch: ["return binary_op_(v, w, opname);", "return vop ? undefined : binary_op_(v, w, opname);"],
    witness: `
class A:
    def __iadd__(self, other): return NotImplemented
    def __add__(self, other): return 1
a = A()
a += 1
`,
  },
  {
    name: "deleted-method-keeps-its-slot",
    mistake: "Deleting a special method from a class leaves its slot filled",
    patch: ["delete this.prototype[slot_name];", ""],
    witness: `
class A:
    def __len__(self): return 1
del A.__len__
len(A())
`,
  },
  {
    name: "order-of-bases-unchecked",
    mistake: "The list of bases is left out of the C3 merge",
    patch: ["all.push(bases);", ""],
    witness: `
class A: pass
class B(A): pass
class C(A, B): pass
`,
  },
  {
    name: "super-binds-to-the-defining-class",
    mistake: "A class method reached through super() gets the class that has it",
    patch: ["null : this.obj, starttype)", "null : this.obj, mro[i])"],
    witness: `
class A:
    @classmethod
    def name(cls): return cls.__name__
class B(A): pass
super(B, B).name()
`,
  },
  {
    name: "init-may-return-anything",
    mistake: "What __init__ returns is not checked",
    patch: ["!Sk.builtin.checkNone(r) && r !== undefined", "false"],
    witness: `
class A:
    def __init__(self): return 1
a = A()
`,
  },
  {
    name: "missing-attribute-deletes-with-key-error",
    mistake: "Deleting what an instance does not have lets the dictionary's KeyError out",
    patch: [
      "return dict.mp$ass_subscript(pyName); } catch (e) {",
      "return dict.mp$ass_subscript(pyName); } catch (e) { throw e;",
    ],
    witness: `
class A: pass
del A().x
`,
  },
  {
    name: "iteration-by-index-lost",
    mistake: "An object with __getitem__ alone cannot be iterated",
    patch: ["return new Sk.builtin.seq_iter_(obj);", ""],
    witness: `
class A:
    def __getitem__(self, index): return [1, 2][index]
list(A())
`,
  },
  {
    name: "read-only-property-hangs",
    mistake: "Assigning to a property with no setter never returns",
    patch: ['const msg = value == null ? "delete" : "set";', 'const msg = "delete"; while (value != null);'],
    witness: `
class A:
    x = property(len)
A().x = 1
`,
  },
];
