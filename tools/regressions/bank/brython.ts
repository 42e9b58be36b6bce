import type { EnginePatch, Regression } from "../regression.js";

export const BRYTHON: readonly Regression<EnginePatch>[] = [
  {
    name: "init-subclass-loses-its-keywords",
    mistake: "__init_subclass__ is called without the keywords of the class statement",
    patch: ["init_subclass,$B.dict2kwarg(extra_kwargs)", "init_subclass"],
    witness: `
class A:
    def __init_subclass__(cls, **keywords):
        print(keywords)
class B(A, flag=1): pass
`,
  },
  {
    name: "set-name-lost",
    mistake: "__set_name__ is never called",
    patch: ["$B.$call(set_name,v,class_obj,key)", ""],
    witness: `
class D:
    def __set_name__(self, owner, name):
        print(name)
class A: x = D()
`,
  },
  {
    name: "getattr-hook-stale-in-subclasses",
    mistake: "Assigning __getattr__ to a class does not reach the subclasses that it has",
    patch: ["{reset_getattribute(kls)}", "{}"],
    witness: `
class A: pass
class B(A): pass
A.__getattr__ = lambda self, name: name
B().x
`,
  },
  {
    name: "init-runs-on-a-foreign-object",
    mistake: "__init__ is called even when __new__ returns an instance of another class",
    patch: ["if($B.type_check(instance,cls))", "if(true)"],
    witness: `
class A:
    def __init__(self):
        print("A.__init__")
class B:
    def __new__(cls):
        return A()
b = B()
`,
  },
  {
    name: "ne-negates-not-implemented",
    mistake: "The default __ne__ takes NotImplemented from __eq__ for an answer",
    patch: ["{return ! $B.$bool(res)} return res", "{return !$B.$bool(res)} return false"],
    witness: `
class A:
    def __eq__(self, other):
        return NotImplemented
A() != A()
`,
  },
  {
    name: "super-follows-the-defining-class",
    mistake: "super() searches the MRO of the class that it names, not of the instance",
    patch: ["mro=$B.get_mro(self.obj_type)", "mro=$B.get_mro(self.type)"],
    witness: `
class A:
    def f(self): return "A"
class B(A):
    def f(self): return super().f()
class C(A):
    def f(self): return "C"
class D(B, C): pass
D().f()
`,
  },
  {
    name: "property-copy-drops-the-deleter",
    mistake: "getter() and setter() make a property with no deleter",
    patch: ["del=old.prop_del ?? _b_.None", ""],
    witness: `
p = property(None, None, len).getter(abs)
p.fdel is len
`,
  },
  {
    name: "derived-metaclass-not-preferred",
    mistake: "The first metaclass prepares the namespace, even if a later base has a more derived one",
    patch: ["{metaclass=mc}else if(metaclass.tp_bases", "{}else if(metaclass.tp_bases"],
    witness: `
class Meta(type):
    def __prepare__(name, bases):
        return {"x": name}
class A: pass
class B(metaclass=Meta): pass
class C(A, B): pass
C.x
`,
  },
  {
    name: "hash-of-minus-one-kept",
    mistake: "A __hash__ of -1 is not turned into -2",
    patch: ["if(res===-1){res=-2 } return res} var help", "return res}\nvar help"],
    witness: `
class A:
    def __hash__(self):
        return -1
hash(A())
`,
  },
  {
    name: "deleting-a-missing-class-attribute-aborts",
    mistake: "Deleting what a class does not have brings the engine down",
    patch: ["throw $B.attr_error(attr,kls)", 'process.kill(process.pid,"SIGABRT")'],
    witness: `
class A: pass
del A.x
`,
  },
];
