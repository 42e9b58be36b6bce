"it's", 'say "a"', "both ' \"", "\n\t\x00\x7f\xa0é\u200b😀\ud800", ascii("é😀"), b"\xff'\n", str(b"a")
len("a😀b"), "a😀b"[1], "a😀b"[::-1], "a😀b".find("b"), "\uffff" < "😀", "ab" * 2, "b" in "abc"
" a  b ".split(), "a,b,,c".split(",", 2), "a b c".rsplit(None, 1), "a\nb\r\n".splitlines(), "-".join("abc")
"xxaxx".strip("x"), " a ".lstrip(), "a.b.c".partition("."), "a.b.c".rpartition("."), "aaa".replace("a", "b", 2)
"ab cd".title(), "aB".swapcase(), "ab CD".capitalize(), "a".center(4, "*"), "-1".zfill(4), "a".ljust(2) + "|"
"a1".isalnum(), "".isalpha(), "A1".isupper(), "_a".isidentifier(), "abc".startswith(("x", "a")), "aa".count("a")
"é".encode(), b"\xc3\xa9".decode(), bytes(2), bytes([1, 2]), b"ab"[0], b"ab"[1:], b"a b".split(), b"ab".hex()
"a".index("b")
"a"[1]
"a"["b"]
"a" + 1
1 in "a"
",".join([1])
"a".split("")
"a".split(1)
"a".find(1)
"a".replace(1, "b")
"a".strip(1)
"a".center(3, "ab")
bytes([256])
"%s %r %5d|%-5d|%05.1f %x %#o %e %% %c" % ("a", "a", 1, 2, 2.25, 255, 8, 1234.5, 65)
"%(a)s %(b)03d" % {"a": 1, "b": 2}, "%s" % [1], "%.2s" % "abc", "%*d" % (3, 1), "%g" % 1e-5, "%d" % 2.7
"%d" % "a"
"%s %s" % (1,)
"%s" % (1, 2)
"%y" % 1
"{} {!r:>5} {:{}}|".format(1, "a", 2, 3), "{0[0]}.{x.real}{{}}".format([4], x=5), "{a}".format_map({"a": 1})
"{} {0}".format(1)
"{1}".format(1)
"{x}".format()
"{".format()
format(1234567, ","), format(255, "#010x"), format(-5, "=+6"), format(1234, "08,"), format(True), format(True, "d")
format(1234.5678, ",.2f"), format(0.5, ".0%"), format(1e20, "g"), format(100.0, ".3"), format(2.5, ".0f")
format(1.0, "10"), format(0.00001234, ".2e"), format(float("inf"), "F"), format("ab", "*^5"), format(12, "b")
format("a", "d")
format(1, ".1d")
format(None, "5")
width = 4
f"{width!r:>{width}}|{'a'!r}|{width=}|{3.14159:.2f}{{}}"
"abc".find("", 5), "abc".count("", 5), "abc".startswith("", 5), "abc".find("", 2, 1), "abc".rfind("", 3)
"a😀b".find("b", -2), "a😀b".count(""), "abc".endswith("b", -9, -1), "abc".rindex("c", None, 99)
b"abc".find(98), b"abc".count(98), b"abc".index(99)
b"abc".find("a")
b"abc".find(256)
"a".startswith(("b", 1))
"a😀b".replace("", "-"), "abc".replace("", "-", 2), "aaa".replace("a", "$&", 2), "aa".replace("a", "b", 0)
"a".replace("a", "b", count=1)
b"a".replace(b"a", b"b", count=1)
"a".replace(None, "b")
"a".removesuffix(None)
"a\x0bb\x0cc\x1cd\x85e\u2028f".splitlines(), b"a\x0bb".splitlines(), "\n\r\na\r".splitlines(True), "".splitlines()
" a b ".split(None, 1), " a b ".rsplit(None, 1), " a ".split(None, 0), "a ".split(None, 1), "aaa".rsplit("aa")
"a,b,c".split(",", 1), "a,b".split(",", 2), "a,b".split(",", 0), "".split(","), b"a\xa0b c".split()
"中a".title(), "ßa".capitalize(), "ﬁx".title(), "Ⅷ".lower(), "ΑΣ".title(), "①".isdigit(), "ª".islower()
"a".center(5, 1)
b"a".center(5, b"ab")
b"a".ljust(5, "a")
b"abc".hex(" "), b"abc".hex(":", 2), b"abc".hex(b"-", -2), b"abc".hex(":", 0)
b"ab".hex("::")
"a".encode(1)
str(b"a", 1)
bytes(b"a", errors="ignore")
"abcd".translate({97: "xy", 98: None, 99: 100}), "a😀".translate([1]), "a".translate("x" * 100)
"a".translate({97: 1.5})
"a".translate({97: -1})
"a".translate(1)
"%c%3c" % (65, "😀"), "%.*f|%*d|%.s|" % (-1, 1.5, -3, 1, "a")
"%c" % 0x110000
"%c" % "ab"
"%c" % 1.5
"%*d" % ("a", 1)
"%s %d" % ("a", "b")
"%(a)f" % {"a": "b"}
format(-1, "c")
format(65, "+c")
"{0[a:b]}{0[a.b]}{0[1].real}".format({"a:b": 1, "a.b": 2, 1: 3}), "{.real}{[0]}".format(1, "ab")
"{0.}".format(1)
"{0[}".format(1)
"{}".format_map({})
