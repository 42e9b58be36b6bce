class A: pass
del A.__name__
