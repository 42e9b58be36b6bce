class A(int):
    def __eq__(self, other):
        print(int(self), end=" ")
        return int(self) == int(other)
    def __hash__(self):
        return 31
a = set()
for n in range(6):
    a.add(A(n))
print(A(9) in set(a))
a.discard(A(1))
print(A(9) in a.copy())
a.update(a)
a.update([A(7), A(8)])
print(A(9) in {A(0), A(10)} | a)
print(A(9) in set(dict.fromkeys([A(1), A(2), A(3)])))
