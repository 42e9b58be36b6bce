def f(): pass
class Loud:
    def __getattr__(self, name): print(name); raise AttributeError(name)
class Sub(staticmethod):
    def __init__(self, *args): pass
sorted(vars(Sub(f)))
held = classmethod(Loud())
held.__init__(held.__func__)
held.__init__(Loud())
