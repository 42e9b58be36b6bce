import dataclasses
@dataclasses.dataclass(frozen=True, slots=True)
class A: pass
A().x = 1
