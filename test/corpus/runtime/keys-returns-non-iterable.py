class A:
    def keys(self):
        return 1
print({**A()})
