class A(int):
    def __new__(cls): return super().__new__
print(callable(A()))
