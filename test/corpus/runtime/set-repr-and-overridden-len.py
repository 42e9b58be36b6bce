class A(set):
    def __len__(self):
        print("A.__len__")
print(repr(A((1,))))
