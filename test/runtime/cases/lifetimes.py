class Finalized:
    def __del__(self): print("gone")
kept = Finalized()
kept.__del__()
class P:
    def __init_subclass__(cls): print(P.__subclasses__())
class Q(P): pass
class R(P): pass
import weakref
class A:
    def __hash__(self):
        print("h"); return 1
class R(weakref.ref): pass
a = A(); b = A()
d = weakref.WeakKeyDictionary()
d[a] = 1
d[a], d[a], a in d, d.get(a)
weakref.getweakrefcount(a)
hash(weakref.ref(b)), hash(weakref.ref(b))
r, s = R(a), R(a)
[x is r for x in weakref.getweakrefs(a)]
len(d), list(d.values()), len(d.data)
type(d.keys()), d.items().__qualname__, weakref.ref(len)()
def local():
    held = A()
    return weakref.ref(held)() is held, [weakref.ref(each)() is each for each in [A()]]
local()
import weakref
weakref.ref(int)(1)
weakref.ref(int)(x=1)
