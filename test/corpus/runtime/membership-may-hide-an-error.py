class A:
    def __iter__(self):
        raise ValueError
print(1 in A())
