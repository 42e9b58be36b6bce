class A(str): pass
print(type(format(A(1), "s").split(" at ")[0]) is str)
