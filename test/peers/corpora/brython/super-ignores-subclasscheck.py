class Meta(type):
    def __subclasscheck__(self, subclass):
        return False
class A(metaclass=Meta): pass
bound = super(A, A)
