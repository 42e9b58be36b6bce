class Meta(type):
    @property
    def __round__(self):
        raise AttributeError
class A(metaclass=Meta): pass
print(round(A))
