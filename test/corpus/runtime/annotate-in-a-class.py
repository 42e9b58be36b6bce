def show(f): print(f.__qualname__, f.__code__.co_qualname, f.__code__.co_varnames, f.__code__.co_freevars)
def outer(x):
    class Free:
        a: x
        def method(self, a: x): pass
    class Conditional:
        if x: a: 1
    class Own:
        x = 2
        a: x
    return Free, Free.method, Conditional, Own
for each in outer(1): show(each.__annotate__)
