class A(int):
    def __eq__(self, other):
        print(int(self), int(other))
        return int(self) == int(other)
    def __hash__(self):
        return 7
a = {A(1): 0, A(2): 0, A(3): 0}
a.popitem()
b = dict(a)
c = {**a}
