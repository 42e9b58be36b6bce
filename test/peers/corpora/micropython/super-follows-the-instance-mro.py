class A:
    def __init__(self): super().__init__()
class B:
    def __init__(self): print("B.__init__")
class C(A, B): pass
c = C()
