class A:
    def __bytes__(self): return b"own"
print(bytes(A()))
