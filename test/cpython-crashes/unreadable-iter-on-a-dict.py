# SystemError: the fallback on __getitem__ is handed a dict, which it refuses as a bad internal call.
class A(dict):
    @property
    def __iter__(self):
        raise ValueError
print(tuple(A()))
