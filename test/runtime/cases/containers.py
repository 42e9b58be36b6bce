items = [3, 1, 2]
items.append(5), items.insert(-1, 4), items.extend(range(2)), items.pop(), items.pop(0), items.remove(2), items
items[1:3] = "abc"
del items[::2]
items, items[::-1], items * 2, items + [1], items.index("a"), items.count(5), list(reversed(items))
items += (1,)
items.append(items)
items
items[9]
items["a"]
items[::2] = []
items.index(9)
[].pop()
[1] + (1,)
sorted([3, 1, 2], reverse=True), sorted("bAc", key=str.lower), sorted([(1, "b"), (1, "a")], key=lambda p: p[0])
sorted([1, "a"])
(1,), (), (1, 2) < (1, 3), (1, 2) == (1, 2.0), (1, 2, 3)[-1], (1, 2)[5:], tuple("ab"), [1] < [1, 0]
table = {"a": 1, 2: "b", (1,): None, "__proto__": 1, "constructor": 2}
table[2.0], table.get("z"), table.setdefault("z", 0), table.pop("a"), table.popitem(), list(table), len(table)
table.keys(), table.values(), table.items(), 2 in table, (2, "b") in table.items(), list(reversed(table))
dict([(1, 2)], a=3), dict.fromkeys("ab"), {**{1: 2}, 1: 3}, {1: 2} == {1.0: 2}, {1: 1}.keys() & {1, 2}
table["missing"]
table[[]]
dict([1])
dict(["abc"])
for key in table: table[str(key) + "!"] = 1
{1, 2} | {3}, {1, 2} & {2}, {1, 2} - {2}, {1, 2} ^ {2, 3}, {1} < {1, 2}, frozenset([1]) == {1}, set(), frozenset()
{"b", "a", "c"}
sorted({"b", "a"}.union("c")), {1}.isdisjoint([2]), {1} in {frozenset([1])}, hash(frozenset([1, 2]))
{[]}
set().remove(1)
range(5), range(1, 9, 3)[1:], list(range(3, 0, -1)), 4 in range(0, 9, 2), len(range(0)), range(0) == range(1, 1)
slice(1, 2), slice(None, None, -1).indices(3), list(enumerate("ab", 1)), list(zip("ab", [1, 2, 3]))
list(map(lambda a, b: a + b, [1, 2], [3, 4])), list(filter(None, [0, 1])), any([]), all([]), next(iter([]), 0)
next(iter(()))
first, *middle, last = range(4)
first, middle, last
a, b = 1, 2, 3
a, b = [1]
a, *b, c = [1]
a, b = None
[1, 2, 1].index(1, 1), (1, 2).index(2, -1, 10 ** 30), range(10 ** 20).count(5), range(3).count(1.0)
[1, 2].index(1, None)
numbers = [3, 1, 2]
numbers.sort(key=lambda item: print(numbers) or numbers.append(0) or item)
numbers
backwards = reversed(numbers)
numbers.pop(), list(backwards), numbers.append(4), list(backwards)
elements = {1}
drained = iter(elements)
list(drained), elements.add(2), list(drained)
elements.symmetric_difference([1], [2])
{1: 2}.keys() <= {1, 2}, {1: 2}.items() != {(1, 2)}, {1, 2} > {1: 2}.keys()
{1: [], 2: 3}.items() & {2: 3, 4: []}.items()
{1: 2}.keys() & [1, 3], [1.0] & {1: 2}.keys(), {1: 2}.keys() & {1.0, 2}
