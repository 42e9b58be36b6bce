import operator
class A:
    def __length_hint__(self):
        return 1180591620717411303424
print(operator.length_hint(A()))
print(operator.length_hint(1, 1180591620717411303424))
