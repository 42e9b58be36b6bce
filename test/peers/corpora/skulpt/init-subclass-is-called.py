class A:
    def __init_subclass__(cls): print("A.__init_subclass__")
class B(A): pass
