class A:
    def __anext__(self): raise KeyError
anext(A(), 1)
