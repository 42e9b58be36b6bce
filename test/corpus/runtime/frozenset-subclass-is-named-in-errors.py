class A(frozenset): pass
A(1, 2)
A(x=1)
class B(tuple): pass
B(1, 2)
