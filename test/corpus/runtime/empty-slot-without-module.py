class Meta(type): pass
class A(metaclass=Meta):
    __slots__ = "x"
del A.__module__
print(A().x)
