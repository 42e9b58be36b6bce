import abc
class A:
    __getattribute__ = property()
    def __getattr__(self, name):
        raise AttributeError
class B(abc.ABC): pass
print(isinstance(A(), B))
