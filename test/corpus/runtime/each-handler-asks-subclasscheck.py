class Meta(type):
    def __subclasscheck__(cls, other):
        print("check")
        return False
class A(Exception, metaclass=Meta): pass
try:
    raise A("why")
except KeyError:
    pass
