class A:
    __annotations__ = "x"
sorted(A.__annotations__)
print(A.__eq__("x", "x"))
