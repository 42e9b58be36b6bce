class A:
    def __bool__(self): pass
print(not A())
