class A(AttributeError): pass
print(A(k=1))
