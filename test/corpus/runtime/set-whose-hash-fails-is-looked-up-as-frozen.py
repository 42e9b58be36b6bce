class A(set):
    def __hash__(self):
        print("A.__hash__")
A() in A()
A() in {frozenset()}
{frozenset()}.discard(A())
