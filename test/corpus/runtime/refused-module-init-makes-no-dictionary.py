import types
class A(types.ModuleType):
    def __init__(self): pass
a = A()
types.ModuleType.__init__(a)
a.__dict__
types.ModuleType.__init__(a, 1)
a.__dict__
