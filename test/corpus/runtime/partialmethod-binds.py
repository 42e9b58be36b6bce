from functools import partial, partialmethod
def show(*args, **keywords):
    return args[1:], keywords
class Callable:
    def __call__(self, *args, **keywords):
        return args, keywords
    def __repr__(self):
        return "callable"
class A:
    def __repr__(self):
        return "a"
    plain = partialmethod(show, 1, k=2)
    nested = partialmethod(plain, 3, k=4)
    of_class = partialmethod(classmethod(show), 5)
    unbound = partialmethod(Callable(), 6)
    of_partial = partialmethod(partial(Callable(), 7), 8)
a = A()
a.plain(0), A.plain(a), a.nested(j=1), A.of_class(), a.unbound(z=1), a.of_partial()
a.plain.__self__, list(vars(A.unbound)), A.unbound.__qualname__
vars(A)["unbound"], vars(A)["plain"].__isabstractmethod__
partialmethod(1)
