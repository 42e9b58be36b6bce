print(float(bytes()))
