def f():
    yield from A()
class A:
    def __getattr__(self, name):
        print(name, a.gi_running)
        raise ValueError(name)
    def __iter__(self):
        return self
    def __next__(self): pass
a = f()
next(a)
a.throw(KeyError)
print(a.gi_running, a.gi_frame is None)
a.close()
