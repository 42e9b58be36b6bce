class A:
    x = property()
print(A().x)
