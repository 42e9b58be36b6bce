class A:
    def __trunc__(self):
        return 1.5
print(int(A()))
