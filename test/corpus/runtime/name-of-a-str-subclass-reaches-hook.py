class A(str):
    def __setattr__(self, name, value):
        print(type(name))
print(setattr(A(), A(), 1))
