class A(str): pass
print(type(A().split("x")[0]) is str)
