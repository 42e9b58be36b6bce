import enum
class A: pass
print(enum.Enum("Colour", "RED", type=A).RED.value)
