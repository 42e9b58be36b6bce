class A: pass
a = A()
del a.__dict__
print(vars(a))
