class A(str):
    def __repr__(self):
        raise KeyError
int(A())
