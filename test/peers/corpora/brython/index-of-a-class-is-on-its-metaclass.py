class A:
    __index__ = lambda: 1
    __lt__ = lambda: 1
print([2, 3][A])
