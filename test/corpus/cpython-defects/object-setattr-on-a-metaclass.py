class Meta(type):
    __setattr__ = object.__setattr__
    __delattr__ = object.__delattr__

class A(metaclass=Meta):
    x = 1

a = A()
print(a.x)
A.x = 2
print(a.x)
