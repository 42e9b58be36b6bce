class A(dict):
    def get(self, *args):
        print("A.get")
match A():
    case {1: _}:
        pass
