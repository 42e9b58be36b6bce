class A:
    @property
    def x(self):
        object.__getattribute__(1, "y")
try:
    object.__getattribute__(1, "y")
except AttributeError as error:
    print(getattr(error, "name", None))
try:
    A().x
except AttributeError as error:
    print(getattr(error, "name", None))
