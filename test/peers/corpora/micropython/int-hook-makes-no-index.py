class A:
    def __int__(self):
        return 1
print([2, 3][A()])
