class Meta(type):
    def __eq__(self, other):
        print("Meta.__eq__")
    def __hash__(self):
        return -1
class A(metaclass=Meta): pass
class B(A): pass
print({B, A})
