class Alias:
    def __mro_entries__(self, bases): return (dict,)
class A(Alias()): pass
