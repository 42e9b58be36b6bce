"""Prints, as JSON, what the methods of `str` make of each character that this interpreter knows."""

import json
import sys
import unicodedata
import zlib

METHODS = """upper lower title casefold isalpha isalnum isdigit isdecimal isspace isupper islower
isprintable isidentifier""".split()


def describe(character):
    answers = [getattr(character, method)() for method in METHODS]
    # Whether it may continue a name, and whether it is skipped in looking for a final sigma.
    answers += [f"a{character}".isidentifier(), f"a{character}\u03a3".lower(), f"a\u03a3{character}".lower()]
    return zlib.crc32(ascii(answers).encode())


known = (chr(code) for code in range(sys.maxunicode + 1) if unicodedata.category(chr(code)) != "Cn")
characters = {ord(character): describe(character) for character in known}
print(json.dumps({"version": sys.version_info[:3], "characters": characters}))
