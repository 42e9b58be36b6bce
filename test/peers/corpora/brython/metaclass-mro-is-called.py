class Meta(type):
    def mro(cls):
        print("Meta.mro")
        return (cls, object)
class A(metaclass=Meta): pass
