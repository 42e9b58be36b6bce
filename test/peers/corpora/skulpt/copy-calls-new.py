import copy
class A:
    def __new__(cls):
        print("A.__new__")
        return object.__new__(cls)
b = copy.copy(A())
