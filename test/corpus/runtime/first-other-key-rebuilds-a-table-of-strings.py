class A:
    def __eq__(self, other):
        print("A.__eq__")
    def __hash__(self):
        return -1
{"x": 2, A(): 3}[A()] = 4
