class A(bytes):
    def __repr__(self):
        raise AttributeError
print(float(A(1)))
