7 // 2, -7 // 2, 7 % -2, divmod(-7, 2), 2 ** 100, 2 ** -1, pow(3, 4, 5), pow(3, -1, 7), pow(-2, 3, -5)
1 << 70, -9 >> 1, ~5, 6 & 3, 6 | 3, 6 ^ 3, True & False, True + True, -True, abs(-3)
10 ** 30 / 7, 1 / 3, -1 / 10 ** 400, 7.5 // 2, -7.5 % 2, divmod(7.5, -2), 2.0 ** 0.5, 0.1 + 0.2
1e16, 1e15, 1e-5, 0.0001, -0.0, 1.5e300, float("inf"), float("-nan"), 5e-324, 123456789.125
1 == 1.0, 10 ** 20 < 1e20, 2 ** 53 + 1 == 2.0 ** 53, float("nan") != float("nan")
hash(1), hash(-1), hash(2 ** 61), hash(1.5), hash(-0.1), hash(True), hash((1, 2)), hash(()), hash(range(3))
round(2.5), round(3.5), round(-0.5), round(2.675, 2), round(1250, -2), round(1350, -2), round(5, 1)
int("  -1_0 "), int("0x1f", 16), int("0b11", 0), int("z", 36), int(3.9), int(b"7"), float(" 1_0.5e1 ")
int("1__0")
int("09", 0)
int(None)
float("one")
int(float("inf"))
float(10 ** 400)
1 // 0
1 % 0
1 / 0
1.0 / 0
1.0 % 0
0 ** -1
1 << -1
bin(-5), oct(8), hex(255), chr(955), ord("é"), (255).bit_length(), (1.0).is_integer(), sum([0.1] * 10)
min(3, 1, 2), max([], default=0), max("ab", "b", key=len), sum([[1], [2]], [])
max([])
import math
math.floor(-1.5), math.ceil(1.2), math.trunc(-1.7), math.sqrt(16), math.isnan(1), math.gcd(12, 18), math.pi
math.sqrt(-1)
math.floor("1")
10 ** -5, 10.0 ** -307, 0.1 ** 3, (-1.1) ** 301, (-2.0) ** -3, 2.0 ** -1074, 0.0 ** 0, (-0.0) ** 3
format(1e23, ".20e"), format(1e23, ".17g"), "%.20e" % 1e-7, "%.3e" % 1e23, "%g" % 0.0
round(1.7e308, -308)
sum([1, 0.1, 1e100, 1, -1e100]), sum([0.1, 1, 0.2, 3] * 9)
(1.5).as_integer_ratio(), (0.0).as_integer_ratio(), (-0.1).as_integer_ratio(), True.as_integer_ratio()
float("inf").as_integer_ratio()
float("nan").as_integer_ratio()
(258).to_bytes(2, "big"), (258).to_bytes(3, "little"), (-2).to_bytes(2, "big", signed=True), (0).to_bytes(0, "big")
(1).to_bytes()
(256).to_bytes(1, "big")
(128).to_bytes(1, "big", signed=True)
(-1).to_bytes(1, "big")
(1).to_bytes(-1, "big")
(1).to_bytes(1, "middle")
(1).to_bytes(1, None)
int.from_bytes(b"\x01\x02", "little"), int.from_bytes([255, 0], "big", signed=True), int.from_bytes(b"", "big")
bool.from_bytes(b"a", "big")
int.from_bytes(b"ab")
int.from_bytes(1, "big")
int.from_bytes("a", "big")
