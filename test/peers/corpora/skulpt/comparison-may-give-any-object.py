class A:
    def __lt__(self, other): return "A.__lt__"
print(1 > A())
