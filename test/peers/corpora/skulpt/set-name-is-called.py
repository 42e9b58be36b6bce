class Descriptor:
    def __set_name__(self, owner, name): print(name)
class A:
    x = Descriptor()
