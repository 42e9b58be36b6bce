class S(str):
    pass
Made = type(S("Made"), (), {})
type(Made.__name__), type(Made.__qualname__), Made
type(type("T", (), {"__qualname__": S("Outer.T")}).__qualname__)
Made.__name__, Made.__qualname__ = "plain", S("again")
type(Made.__name__), type(Made.__qualname__), Made
def work(x):
    yield x
work.__name__ = work.__qualname__ = S("renamed")
type(work.__name__), type(work.__qualname__), type(work(1).__name__), type(work(1).__qualname__)
work()
[
    type("a.T", (), {"__doc__": doc}).__text_signature__
    for doc in ("T(a, b)\n--\n\nText.", "T(a,\n b)\n--\n\n", "T(a\n\n)\n--\n\n", "U(a)\n--\n\n", "T(a)", None)
]
type("\u00e9" * 30, (), {})().x
type("x" + "\u00e9" * 30, (), {})().x
type("N" * 300, (), {})()()
class Slotted:
    __slots__ = ("\U00010400", "\uff41", "a")
[ascii(name) for name in vars(Slotted) if not name.startswith("_")]
class Loud(str):
    def __str__(self):
        return "loud"
class Abstract:
    pass
Abstract.__abstractmethods__ = [Loud("g"), "f"]
Abstract()
work.__name__ = work.__qualname__ = Loud("quiet")
repr(work(1)).split(" at ")[0]
work(*1)
type("\ufeffA", (), {})().x
type("A", (), {"__doc__": "A(x\0)\n--\n\n"}).__text_signature__
class A: pass
A().__dir__()
