class A:
    def __hash__(self):
        print("A.__hash__")
        return 1
found = {}.get(A())
