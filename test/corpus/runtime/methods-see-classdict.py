class B:
    q = 1
    def f(s): return __classdict__["q"]
print(B().f())
