class A:
    a: int
    if a := 0:
        b: str
    else:
        c: str
    for i in range(2):
        d: i
    a: float
print(A.__annotations__)
def o():
    x = y = "outer"
    class B:
        global y
        x = "class"
        a: x
        b: y
        c: (lambda: x)()
    return B
y = "global"
print(o().__annotations__)
