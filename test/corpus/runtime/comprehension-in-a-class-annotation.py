class C:
    x = 1
    a: [lambda: 0 for i in (1,)]
    b: [[lambda: 0 for j in (1,)] for i in (1,)]
    def m(self, p: {i: lambda: 0 for i in (x,)}): pass
print(C.__annotations__['a'][0].__qualname__)
print(C.__annotations__['b'][0][0].__qualname__)
print(C.m.__annotations__['p'][1].__qualname__)
print(C.m.__annotate__.__code__.co_varnames)
def f(p: [lambda: 0 for i in (1,)]): pass
print(f.__annotations__['p'][0].__qualname__)
