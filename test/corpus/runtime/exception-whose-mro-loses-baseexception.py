class Meta(type): pass
class A(KeyError, metaclass=Meta):
    def __repr__(self): return "a"
    __str__ = __repr__
a = A()
Meta.mro = lambda cls: [cls, object]
A.__bases__ = A.__bases__
raise A
raise a
raise a from ValueError()
raise ValueError from a
raise ValueError from A
def catch(kind):
    try: raise a
    except kind: return "caught"
catch(A)
catch(BaseException)
catch((KeyError, object))
try: raise a
except: print("bare")
try: raise a
finally: print("finally")
try: raise KeyError
except A: pass
class Manager:
    def __enter__(self): pass
    def __exit__(self, kind, error, traceback): return print(kind, error) or True
with Manager(): raise A
def run():
    try: yield
    except A: yield "caught"
g = run()
next(g)
g.throw(A)
g.throw(a)
run().throw(A, a)
a.args
a.__cause__
class Broken(Exception):
    def __str__(self): raise a
raise Broken
class Raises:
    def __getattr__(self, name): raise a
    def __iter__(self): raise A
    def __hash__(self): raise A
hasattr(Raises(), "x")
list(Raises())
1 in Raises()
{Raises()}
Meta.mro = type.mro
class B(A): pass
raise B
raise ValueError from B()
run().throw(B())
ValueError().__cause__ = B()
