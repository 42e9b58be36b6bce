import pickle
class A:
    __reduce_ex__ = None
print(type(pickle.dumps(A(), 2)).__name__)
