class A(int):
    def __eq__(self, other):
        print(int(self), int(other))
        return int(self) == int(other)
    def __hash__(self):
        return (31, 2, 40, 1)[self % 4]
a = {'k': 0}
s = {'0', '1', '2'}
a.pop('k')
s.discard('0')
s.discard('1')
for n in range(12):
    a[A(n)] = 0
    s.add(A(n))
