class Key:
    trace = calls = 0
    def __init__(self, n): self.n = n
    def __repr__(self): return str(self.n)
    def __lt__(self, other):
        Key.trace = (Key.trace * 31 + self.n * 7 + other.n) % 1000003
        Key.calls += 1
        if Key.calls == limit: raise ValueError
        return self.n < other.n
def trial(numbers, reverse=False):
    Key.trace = Key.calls = 0
    keys = [Key(n) for n in numbers]
    try: keys.sort(reverse=reverse)
    except ValueError: pass
    return Key.trace, Key.calls, hash(tuple(key.n for key in keys))
def shapes(size):
    return [
        [n * n * 37 % 1009 for n in range(size)],
        [n % 97 * 3 + n // 97 for n in range(size)],
        [(size - n) // 3 for n in range(size)],
        [n // 40 * 7919 % 13 * 50 + n % 40 for n in range(size)],
        [n * n // 900 % 5 * 20 + n * n % 23 for n in range(size)],
    ]
limit = 0
[trial(numbers) for size in (0, 1, 2, 7, 63, 64, 131, 300) for numbers in shapes(size)]
[trial(numbers, reverse=True) for numbers in shapes(200)]
for limit in (3, 600, 680): print([trial(numbers) for numbers in shapes(131)])
nan = float("nan")
sorted([3, 1, nan, 2]), sorted([5, 3, nan, 1, 4, nan, 2, 9, 0, 7])
mixed = [3, 1, 2, "a", 0]
mixed.sort()
mixed
class Declines:
    def __lt__(self, other): return print("lt") or NotImplemented
    def __gt__(self, other): return print("gt")
len(sorted([Declines(), Declines()]))
