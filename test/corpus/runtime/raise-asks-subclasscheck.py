class Meta(type):
    def __subclasscheck__(self, subclass):
        print("Meta.__subclasscheck__")
class A(AttributeError, metaclass=Meta): pass
raise A
