class A(bytes):
    def __eq__(self, other):
        print("A.__eq__")
del A.__hash__
print({A(b"s"): 1}.get(b"s"))
