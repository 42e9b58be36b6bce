class A(int): pass
try:
    del A().x
except AttributeError as a:
    print(a.name)
