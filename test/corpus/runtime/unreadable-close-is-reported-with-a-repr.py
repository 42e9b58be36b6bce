class A:
    def __iter__(self): return self
    def __next__(self): return 1
    def __repr__(self):
        print("A.__repr__")
        return "A"
    @property
    def close(self): raise ValueError
def f():
    yield from A()
g = f()
next(g)
g.close()
