class A:
    def __init__(self, n): self.n = n
    def __eq__(self, other):
        if loud: print(self.n, end=" ")
        return self is other
    def __hash__(self):
        return 0
loud = False
x, y, z = A(1), A(2), A(3)
d = {x, y, z} & {y, z, 5, 6}
d.add(A(4))
loud = True
print(A(9) in d)
s = {1}
def g():
    global s
    yield 2
    s -= {1}
    yield 3
s.update(g())
print(sorted(s))
{x, y, z} - {x} == {x, y, z} ^ {x}
len({x, y}.intersection([y, z]))
