class A:
    def __iter__(self):
        print("iter")
        return self
    def __next__(self):
        raise StopIteration
print([part for part in A()])
