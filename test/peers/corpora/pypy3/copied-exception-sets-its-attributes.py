import copy
class A(Exception):
    def __setattr__(self, name, value):
        print("A.__setattr__")
a = A()
a.__dict__["x"] = 1
b = copy.copy(a)
