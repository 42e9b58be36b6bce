import types
class A: pass
class Meta(type):
    def mro(self):
        return (self, A, object)
class B(types.ModuleType, metaclass=Meta): pass
print(B().__dict__)
