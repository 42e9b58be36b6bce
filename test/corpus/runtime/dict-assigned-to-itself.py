class A: pass
a = A()
a.__dict__ = a.__dict__
try:
    del a.x
except AttributeError as b:
    print(b.name)
