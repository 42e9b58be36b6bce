class A:
    def __index__(self):
        return True
import operator
print(operator.index(A()))
