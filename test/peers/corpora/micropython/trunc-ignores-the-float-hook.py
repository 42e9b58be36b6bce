import math
class A:
    def __float__(self):
        return 2.5
print(math.trunc(A()))
