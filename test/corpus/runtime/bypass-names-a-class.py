class Meta(type): pass
class A(metaclass=Meta): pass
print(object.__setattr__(A, 1, 2))
