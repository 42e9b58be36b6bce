class A:
    __slotnames__ = ()
print(len(A().__reduce_ex__(2)))
