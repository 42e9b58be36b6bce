import copy
class A(int): pass
print(copy.copy(A(3)))
