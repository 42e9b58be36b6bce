class A(str): pass
print(A(1, 2))
