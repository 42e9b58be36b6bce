n = [0]
class A(int):
    def __eq__(self, other):
        n[0] += 1
        return int(self) == other
    def __hash__(self):
        return -5
def count(size, gone):
    a = {}
    for b in range(size):
        a[A(b)] = 1
    for b in range(gone):
        a.pop(A(b))
    n[0] = 0
    a.copy()
    return n[0]
[count(3 * kept, 2 * kept) for kept in range(1, 24)]
