class Descriptor:
    @property
    def __set__(self): print("Descriptor.__set__")
class A:
    x = Descriptor()
