print(property().__set_name__(k=1))
