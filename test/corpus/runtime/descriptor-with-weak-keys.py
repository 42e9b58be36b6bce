import weakref
class Field:
    def __init__(self): self.values = weakref.WeakKeyDictionary()
    def __get__(self, obj, owner): return self if obj is None else self.values.get(obj, 0)
    def __set__(self, obj, value): self.values[obj] = value
    def __delete__(self, obj): del self.values[obj]
class A:
    x = Field()
    def __eq__(self, other):
        print("eq")
        return self is other
    def __hash__(self): return 1
class B:
    __slots__ = ()
    x = Field()
a = A()
a.x = 2
a.x, len(A.x.values), a in A.x.values, 1 in A.x.values, list(A.x.values.values())
del a.x
del a.x
B().x = 1
