class K:
    def __init__(self, h): self.h = h
    def __hash__(self): return self.h
    def __eq__(self, other):
        print("eq")
        return self is other
table = {"x": 1}
table[K(-1)] = 2
K(-1) in table.copy()
