"a"(*1)
class A(*1): pass
class A(**1): pass
class A(k=1, **{"k": 2}): pass
class B: pass
B(*1)
B()(**1)
