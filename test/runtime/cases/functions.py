"""The docstring.

    Indented.
"""
__doc__, __name__
def every(a, b=2, /, c=3, *rest, d, e=5, **more):
    local = 1
    return a, b, c, rest, d, e, more
every(1, d=4), every(1, 2, 3, 4, d=5, a=6), every(*"ab", **{"d": 1})
every.__code__.co_varnames, every.__code__.co_argcount, every.__defaults__, every.__kwdefaults__
every()
every(1)
every(1, 2, 3, c=1, d=1)
def plain(one, two, colour, *, key=1): pass
plain()
plain(1)
plain(1, 2, 3, 4, key=1)
plain(1, 2, color=1)
plain(*1)
plain(**1)
plain(**{1: 2})
plain(one=1, **{"one": 2})
(lambda a, /: a)(a=1)
def counter():
    count = 0
    def step():
        nonlocal count
        count += 1
        return count
    return step
step = counter()
step(), step(), step.__qualname__, step.__code__.co_freevars, counter.__code__.co_cellvars
def early():
    print(late)
    late = 1
early()
def unbound():
    def inner(): return value
    inner()
    value = 1
unbound()
def declares():
    global made
    def made(): pass
declares(), made.__qualname__
[f() for f in [lambda: n for n in range(2)]], {k: v for k, v in zip("ab", "cd") if k != "a"}
[(x, y) for x in range(3) if x for y in range(x)], [last := n for n in range(2)], last
lazy = (print("made", n) or n for n in range(2))
next(lazy), list(lazy), list(lazy)
list(next(iter([])) for _ in "a")
def annotated(a: int, *b: "text") -> None: pass
annotated.__annotations__
class Noted:
    kind = int
    field: kind = 1
    __hidden: str
    seen = [n for n in range(2)]
    def method(self):
        self.stored = self.__private = 1
        return __class__, vars(self)
Noted.__annotations__, Noted().method(), list(vars(Noted))
class Blind:
    own = 1
    seen = [own for _ in "a"]
def enclosing(name):
    class Inner:
        name = name
        def read(self): return name
    return Inner
enclosing(1)
del undefined
def forever(): forever()
forever()
def deep(n): return n and 1 + deep(n - 1)
deep(150)
constructor = __proto__ = toString = 1
constructor, __proto__, hasattr(Noted, "constructor")
valueOf
class Shown:
    def __call__(self): pass
    def __repr__(self): return print("repr") or "Shown()"
Shown()(*None)
Shown()(**None)
def imports(): import sys
def defines():
    class Local: pass
type(every)(imports.__code__, {"__builtins__": {}})()
type(every)(defines.__code__, {"__builtins__": {}})()
