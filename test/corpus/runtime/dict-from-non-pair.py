class A(dict): pass
print(A((1,)))
