class A:
    def __gt__(self, other): return "A.__gt__"
    def __lt__(self, other): return "A.__lt__"
print(A() > A())
