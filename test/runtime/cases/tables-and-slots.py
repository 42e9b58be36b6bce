class Key(int):
    def __hash__(self): return 9
    def __eq__(self, other): return print(int(self), int(other))
table = {Key(n): n for n in range(7)}
for key in list(table)[:5]: del table[key]
len(table.copy())

class Once:
    def __iter__(self): return self
    def __next__(self): del Once.__next__
list(Once())

class Crowded(list): pass
crowd = [Crowded() for _ in range(30)]
crowd[0].x = 1
try:
    del crowd[0].absent
except AttributeError as error:
    print(getattr(error, "name", None))
