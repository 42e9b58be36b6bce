class A:
    def __rpow__(self, other): pass
class B(A):
    def __rpow__(self, other): return NotImplemented
print(A() ** B())
