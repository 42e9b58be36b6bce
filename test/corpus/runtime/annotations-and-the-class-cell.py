class B:
    def f(s, b: __class__): pass
print(B.f.__annotations__)
class M(type):
    def __new__(m, n, b, d):
        print("__classcell__" in d)
        return super().__new__(m, n, b, d)
class B(metaclass=M):
    b: super
class C(metaclass=M):
    def f(s): x: super = 1
