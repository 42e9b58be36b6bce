class A:
    def __len__(self):
        print("A.__len__")
print(list(A()))
