class A:
    def __getitem__(self, key):
        raise ValueError
    def __length_hint__(self): pass
print(list(A()))
