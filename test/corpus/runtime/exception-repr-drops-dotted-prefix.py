class A(ValueError): pass
A.__name__ = "outer.Renamed"
print(repr(A()))
