class Meta(type):
    def __prepare__(name, bases):
        return Namespace()
if True:
    class Namespace(dict): pass
class A(metaclass=Meta):
    Namespace()
