class A:
    def __contains__(self, key): return "yes"
print(1 in A())
