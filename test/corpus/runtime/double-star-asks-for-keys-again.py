class A:
    def __getattribute__(self, name):
        print("A.__getattribute__")
        raise AttributeError
print({**A()})
