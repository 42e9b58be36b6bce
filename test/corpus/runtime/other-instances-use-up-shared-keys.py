class A: pass
for n in range(40):
    setattr(A(), "x%d" % n, 1)
try:
    del A().y
except AttributeError as error:
    print(getattr(error, "name", None))
