class Name(str):
    def __hash__(self):
        raise ValueError
class A: pass
class Text(str): pass
class Number(int): pass
def read(a):
    del a.__dict__
    return getattr(a, Name(), "missing")
read(A())
read(Text())
read(Number())
