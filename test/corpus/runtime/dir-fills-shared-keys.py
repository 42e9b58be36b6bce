class A: pass
a = A()
a.x = 1
dir(a)
try:
    del a.y
except AttributeError as b:
    print(b.name)
