class A:
    __len__ = tuple.__len__
    def __getitem__(self, key): pass
print(reversed(A()))
