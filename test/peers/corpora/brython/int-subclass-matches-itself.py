class A(int): pass
match A(3):
    case A(x):
        print(x)
