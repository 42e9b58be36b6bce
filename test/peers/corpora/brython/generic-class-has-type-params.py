class A[T]: pass
print(A.__type_params__[0].__name__)
