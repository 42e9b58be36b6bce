class A(int):
    def __eq__(self, other):
        print("eq", int(self), int(other))
        return False
    def __hash__(self):
        return (1000, 31, 9, 1)[self % 4]
members = [A(0), A(4), A(8)]
a = set(members)
a.discard(members[0])
a.discard(members[1])
a.add(A(12))
print(A(48) in a)
