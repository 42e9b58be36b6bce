class A(str):
    def __getstate__(self):
        print("A.__getstate__")
reduction = A().__reduce_ex__(2)
