class Meta(type):
    def __hash__(cls):
        print("hash")
        return 1
class A(metaclass=Meta): pass
print(int | A)
