import operator
class A(int): pass
print(type(operator.index(A())) is int)
