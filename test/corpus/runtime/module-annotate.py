v: int = 1
print("__annotate__" in globals(), "__annotations__" in globals())
print(__annotate__(1))
