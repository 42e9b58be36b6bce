class Meta(type):
    def __getattribute__(cls, name):
        print(name)
        return super().__getattribute__(name)
class A(metaclass=Meta): pass
len(A().__reduce__())
