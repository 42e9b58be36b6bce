import types
class Loader:
    def module_repr(self, module): return "by loader"
    def __repr__(self): return "Loader"
m = types.ModuleType("m")
m.__spec__ = False
m
m.__loader__ = Loader()
m
m.__spec__ = 1
m
