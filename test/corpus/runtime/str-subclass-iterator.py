class A(str):
    pass
print(type(iter(A())))
