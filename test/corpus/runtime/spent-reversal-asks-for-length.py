class A(tuple):
    def __len__(self):
        print("A.__len__")
        return 0
list(reversed(A()))
