import copy
class A:
    def __setstate__(self, state):
        print("A.__setstate__")
b = copy.copy(A())
