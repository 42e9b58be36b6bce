class A:
    def __mro_entries__(self, bases):
        return (1,)
class B(A()): pass
