class A: pass
print(len(object.__reduce_ex__(A, 2)))
