class A(dict):
    __len__ = property()
print(A())
