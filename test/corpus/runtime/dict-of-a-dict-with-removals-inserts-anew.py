class A(int):
    def __eq__(self, other):
        print(int(self), int(other))
        return int(self) == int(other)
    def __hash__(self):
        return (31, 2, 40, 1)[self % 4]
a = {}
for n in range(9):
    a[A(n)] = 0
for n in range(3):
    a.pop(A(n))
b = dict(a)
for n in range(-5, 0):
    b[A(n)] = 0
