import dataclasses
print(len(dataclasses.fields(dataclasses.make_dataclass("Point", ["x"]))))
