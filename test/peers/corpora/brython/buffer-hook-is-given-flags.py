class A:
    def __buffer__(self, flags):
        print(flags)
        return memoryview(b"12")
view = memoryview(A())
