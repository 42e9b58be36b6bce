class A(property):
    def __setattr__(self, name, value):
        print("A.__setattr__", value)
class G:
    def __getattribute__(self, n): raise AttributeError
A(G())
