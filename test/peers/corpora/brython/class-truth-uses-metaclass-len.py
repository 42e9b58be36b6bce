class Meta(type):
    def __len__(cls): return 0
class A(metaclass=Meta): pass
print("true" if A else "false")
