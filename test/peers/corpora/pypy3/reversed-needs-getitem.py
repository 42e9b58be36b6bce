class A:
    def __len__(self):
        print("A.__len__")
        return 0
print(list(reversed(A())))
