class A:
    @classmethod
    def f(cls): return "A.f"
class B(A):
    @classmethod
    def f(cls): return super().f()
print(B.f())
