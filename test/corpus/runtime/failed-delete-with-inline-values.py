class A(list): pass
try:
    del A().x
except AttributeError as error:
    print(error.name)
