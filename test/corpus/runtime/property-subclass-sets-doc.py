class A(property):
    def __setattr__(self, name, value):
        print("A.__setattr__")
print(A(1))
