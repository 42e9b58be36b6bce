class A:
    def __getitem__(self, key):
        if key:
            raise ValueError
a = []
try:
    a += A()
except ValueError:
    pass
print(a)
