class A:
    def __getitem__(self, key): pass
    def __length_hint__(self):
        return -1
print((*A(),))
