# When the operands of a call or a display are evaluated, unpacked and hashed.
class Key:
    def __init__(self, number):
        print("made", number)
        self.number = number
    def __hash__(self): return print("hashed", self.number) or self.number
    def __repr__(self): return print("shown", self.number) or "Key"
    def keys(self): return print("keys", self.number) or []
def keys(*numbers):
    for number in numbers: yield Key(number)
def count(*args, **kwargs): return len(args), len(kwargs)
len([Key(1), *keys(2), Key(3), *keys(4)])
count(*keys(1), Key(2), **Key(3), last=Key(4))
len({Key(1), Key(2), *keys(3, 4), Key(5), Key(6)})
len({Key(1): 0, Key(2): 0, **Key(3), Key(4): 0, Key(5): 0})
{*1}
{1, *[[]]}
[*1, Key(1)]
count(**1, last=Key(1))
f"{Key(1)!r:{Key(9).number}}"
