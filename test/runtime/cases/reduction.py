import copyreg
import types
class Plain:
    def f(self): pass
class Slotted:
    __slots__ = ("x", "__p", "__weakref__")
plain, slotted = Plain(), Slotted()
plain.__reduce_ex__(2)[1:], plain.__reduce__()[1:], vars(Plain)["__slotnames__"]
plain.x = slotted.x = slotted._Slotted__p = 1
plain.__reduce_ex__(2)[2] is plain.__dict__, plain.__reduce_ex__(1)[2] is plain.__dict__
slotted.__reduce_ex__(2)[1:]
slotted.__reduce_ex__(1)
slotted.__getstate__()
plain.__reduce_ex__()
plain.__reduce_ex__(protocol=2)
plain.__reduce_ex__(2.0)
plain.__reduce_ex__("2")
plain.__reduce_ex__(2**70)
plain.__reduce__(2)
copyreg._reduce_ex(plain, 2)
copyreg._slotnames(int), copyreg._slotnames(Slotted), copyreg.__newobj__.__module__
copyreg.__newobj_ex__(int, ["11"], {"base": 2})
copyreg.__newobj_ex__(int, (), 1)
copyreg.__newobj_ex__(int, 1, {})
copyreg._reconstructor(list, list, [1]), copyreg._reconstructor(int, int, 1)
copyreg._slotnames = lambda cls: ()
type("Fresh", (), {})().__reduce_ex__(2)
(1).__reduce_ex__(2)[1:], "a".__reduce_ex__(2)[1:], (1.5).__reduce_ex__(2)[1:], True.__reduce_ex__(2)[1:]
(1).__reduce__()
None.__reduce_ex__(2)[1:]
int.__reduce_ex__(1, 2)[1:]
object.__reduce_ex__(Plain, 2)
(x for x in ()).__reduce_ex__(2)
plain.f.__reduce__()[1][1], len.__reduce__(), None.__dir__.__reduce__(), str.maketrans.__reduce__()
getattr(None, "__dir__")(1, 2)
None.__dir__.__qualname__, repr(None.__dir__).split(" at ")[0], None.__dir__.__self__
str.maketrans.__qualname__, str.maketrans.__self__, repr(str.maketrans).split(" at ")[0]
range(3).__reduce__(), slice(3).__reduce__(), types.SimpleNamespace().__reduce__()
KeyError(1).__reduce__(), AttributeError("a").__reduce__(), ImportError("a", path="p").__reduce__()
OSError(2, "a", "f").__reduce__(), OSError(2, "a").__reduce__(), NameError("a").__reduce__()
try:
    plain.missing
except AttributeError as error:
    print(error.__reduce__()[1:])
