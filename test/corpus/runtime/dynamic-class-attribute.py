from types import DynamicClassAttribute
class Meta(type):
    def __getattr__(cls, name):
        return "from the metaclass"
class A(metaclass=Meta):
    @DynamicClassAttribute
    def x(self):
        "doc"
        return 1
    @x.setter
    def x(self, value):
        print(value)
A.x, A().x, vars(A)["x"].__doc__, list(vars(vars(A)["x"]))
A().x = 2
del A().x
