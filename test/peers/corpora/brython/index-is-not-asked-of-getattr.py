class A:
    def __getattr__(self, name):
        print("A.__getattr__")
()[A()]
