class A(int):
    def __eq__(self, other):
        print(int(self), int(other))
        return int(self) == int(other)
    def __hash__(self):
        return (31, 2, 40, 1)[self % 4]
a = {}
for n in range(5):
    a[A(4 * n + 2)] = 0
for n in range(5):
    a.pop(A(4 * n + 2))
for n in range(-6, 0):
    a[A(4 * n + 2)] = 0
