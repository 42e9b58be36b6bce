class Meta(type): pass
class A(Exception, metaclass=Meta):
    def __str__(self): return "stray"
Meta.mro = lambda cls: [cls, object]
A.__bases__ = A.__bases__
raise A
print("next")
