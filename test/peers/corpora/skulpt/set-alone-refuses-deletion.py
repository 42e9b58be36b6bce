class Descriptor:
    def __set__(self, obj, value): pass
class A:
    x = Descriptor()
del A().x
