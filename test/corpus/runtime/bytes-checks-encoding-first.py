class A(bytes): pass
print(A(1, 2))
