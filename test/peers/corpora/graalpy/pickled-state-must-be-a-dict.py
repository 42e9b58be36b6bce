import pickle
class A:
    def __getstate__(self):
        return False
print(type(pickle.loads(pickle.dumps(A(), 2))).__name__)
