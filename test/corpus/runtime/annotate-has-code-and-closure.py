def o(x):
    def f(a: x): pass
    return f
print(o(1).__annotate__.__closure__ is None)
def o(x):
    def f(a: x): pass
    return f
print(o(1).__annotate__.__code__.co_freevars)
import types
def f(a: T): pass
print(types.FunctionType(f.__annotate__.__code__, {"T": 1})(1))
