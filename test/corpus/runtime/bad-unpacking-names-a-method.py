class C:
    def __call__(self): pass
import types
str.join(*1)
list.append(**1)
list.append([], k=1)
types.MethodType(C(), 1)(*1)
C().__call__(*1)
