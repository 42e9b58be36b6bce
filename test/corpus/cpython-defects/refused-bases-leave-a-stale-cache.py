def sees_the_change():
    class Meta(type): pass
    class A(metaclass=Meta): pass
    class B(A): pass
    class C(B, A): pass
    hasattr(C, "y"), hasattr(C, "y")
    Meta.mro = lambda cls: [*type.mro(cls), cls]
    try:
        A.__bases__ = A.__bases__
    except TypeError:
        pass
    B.y = 1
    return hasattr(C, "y")

# Any one entry of the cache may be evicted by chance.
print(all([sees_the_change() for _ in range(5)]))
