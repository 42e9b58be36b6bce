class Meta(type):
    def __subclasscheck__(self, subclass): return False
class A(ValueError, metaclass=Meta): pass
a = A()
A.__init__ = lambda self, arg: 1
raise a
try: raise a
except TypeError as error: print(getattr(error, "__notes__", None), error.__context__)
try:
    try: raise KeyError
    except KeyError: raise a
except TypeError as error: print(repr(error.__context__))
A.__repr__ = lambda self: print("repr") or 1 / 0
raise a
del A.__init__, A.__repr__
A.__new__ = lambda cls, arg: 1
raise a
A.__new__ = lambda cls, arg: KeyError
raise a
class Stubborn(Exception):
    __notes__ = 1
def refuse(cls, arg): raise Stubborn
A.__new__ = refuse
raise a
Meta.__subclasscheck__ = lambda self, subclass: 1 / 0
raise a
