class A:
    @property
    def __class__(self): raise AttributeError
class B: pass
print(isinstance(A(), B))
