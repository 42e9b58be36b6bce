# B inherits the offset of a dictionary from A, but no room for one.
class A: pass
class Meta(type):
    def mro(self):
        return (self, A, object)
class B(metaclass=Meta):
    __slots__ = ()
print(B())
