import types
def outer(n):
    def f(k=1):
        "About f."
        return n + k + offset
    return f
f = outer(1)
g = types.FunctionType(f.__code__, {"offset": 10}, "g", (5,), f.__closure__)
g(), g.__name__, g.__qualname__, g.__doc__, g.__module__
