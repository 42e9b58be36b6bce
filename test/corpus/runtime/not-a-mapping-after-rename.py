class A: pass
A.__name__ = "Renamed"
print({**A()})
