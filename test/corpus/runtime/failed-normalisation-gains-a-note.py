class Meta(type):
    def __subclasscheck__(self, subclass): pass
class A(ValueError, metaclass=Meta): pass
a = A()
A.__init__ = lambda self, arg: 1
raise a
