class S(str):
    def __hash__(self):
        print("hash")
        return 1
class Plain: pass
class Slotted:
    __slots__ = ()
class I(int): pass
class T(str): pass
class L(list): pass
def full(x):
    x.k = 1
    return x
def seen(x):
    x.__dict__
    return x
n = S("k")
hasattr(Plain(), n)
hasattr(Slotted(), n)
hasattr(I(), n)
hasattr(T(), n)
hasattr(L(), n)
hasattr(seen(Plain()), n)
hasattr(seen(T()), n)
hasattr(full(Plain()), n)
hasattr(full(T()), n)
hasattr(Plain, n)
hasattr(Exception(), n)
hasattr(lambda: 0, n)
setattr(Plain(), n, 1)
setattr(T(), n, 1)
delattr(T(), n)
delattr(Plain(), n)
class Both:
    __slots__ = ("x", "__dict__")
class Both2(Slotted):
    __slots__ = ("x",)
class Both3(Both2): pass
class Wrong(Exception): pass
hasattr(Both(), n)
hasattr(Both3(), n)
hasattr(Wrong(), n)
