class A:
    def __init__(self): return 1
print(type(A()).__name__)
