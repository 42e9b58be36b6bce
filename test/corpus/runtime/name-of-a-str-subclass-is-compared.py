class Name(str):
    def __hash__(self): return print("hash") or str.__hash__(self)
    def __eq__(self, other): return print("eq", other) or answer()
class Meta(type):
    z = "meta"
class A(metaclass=Meta):
    x = "A"
    y = property(lambda self: "y", lambda self, value: print("set"))
class B(A):
    x = "B"
    def f(self): pass
b = B()
def use():
    for subject, text in (B, "x"), (B, "z"), (b, "x"), (b, "y"), (b, "w"), (b.f, "__func__"), (super(B, b), "x"), (super(B, b), "w"), (super(B, b), "__thisclass__"), (1, "real"):
        try: print(text, type(getattr(subject, Name(text))).__name__)
        except Exception as error: print(text, type(error).__name__)
answer = lambda: True
use()
setattr(b, Name("y"), 1)
answer = lambda: False
use()
answer = lambda: NotImplemented
use()
answer = lambda: 1 / 0
use()
Name.__hash__ = None
use()
Name.__hash__ = lambda self: print("hash") or 1
use()
