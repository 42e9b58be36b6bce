class A:
    def __ior__(self, other):
        return NotImplemented
a = A()
a |= A
