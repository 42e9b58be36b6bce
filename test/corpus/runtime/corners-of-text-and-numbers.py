import math
error = ImportError("a")
error.msg = "b"
str(error)
str(encoding="utf-8")
"a\u03a3".casefold() == "a\u03c3"
math.gcd(2, 4, 6)
