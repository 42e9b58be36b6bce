def h():
    global G
    def G(a: int): pass
h()
print(G.__annotate__.__qualname__, G.__annotate__.__code__.co_qualname)
class C:
    global H
    def H(a: int): pass
print(H.__annotate__.__qualname__, H.__annotate__.__code__.co_qualname)
