def p(x):
    def f():
        y: x = 1
    return f
print(p(1).__closure__ is None)
def o():
    x = 1
    def f(a: x): pass
print(o.__code__.co_cellvars, o.__code__.co_varnames)
