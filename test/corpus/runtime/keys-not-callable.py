class A:
    def __getattr__(self, name): pass
print({**A()})
