class A(list):
    def __iter__(self): pass
a = A()
b = a
b += a
print("done")
