import copy
class A:
    def __setstate__(self, state):
        print(state)
a = A()
a.x = 1
b = copy.copy(a)
