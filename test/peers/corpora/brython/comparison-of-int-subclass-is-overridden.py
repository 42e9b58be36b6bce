class A(int):
    def __lt__(self, other): return "A.__lt__"
print(A() < A())
