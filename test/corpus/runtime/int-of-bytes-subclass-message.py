class A(bytes):
    @property
    def __repr__(self):
        raise AttributeError
print(int(A()))
