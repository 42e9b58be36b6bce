class A: pass
class B: pass
class C(A, B): pass
class D(C):
    def __init__(self): pass
