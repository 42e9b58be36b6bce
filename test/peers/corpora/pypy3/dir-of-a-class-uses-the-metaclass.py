class Meta(type):
    __dir__ = None
class A(metaclass=Meta): pass
print("x" in dir(A))
