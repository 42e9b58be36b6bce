"""Follows strings and brackets through text that may not be Python, where `tokenize` would give up."""

from __future__ import annotations

import re

_TOKEN = re.compile(r"""#.*|'''|\"\"\"|[][(){}'"]|[^][(){}'"#]+""")
_STRING_PARTS = {
    quote: re.compile(rf"(?:\\.?|(?!{quote})[^\\])*({quote})?") for quote in ("'''", '"""', "'", '"')
}
# Web pages and chat programs put these where they show a space, or nothing.
_LOOKALIKES = {**dict.fromkeys([0xA0, 0x2002, 0x2003, 0x2007, 0x202F], " "), 0x200B: "", 0xFEFF: ""}


class Scanner:
    def __init__(self) -> None:
        self._quote = ""
        self._depth = 0
        self._last_character = ""

    @property
    def in_string(self) -> bool:
        return bool(self._quote)

    @property
    def is_mid_line(self) -> bool:
        """Whether the next line belongs to the same logical line."""
        return self.in_string or self._depth > 0 or self._last_character == "\\"

    @property
    def opens_block(self) -> bool:
        return self._last_character == ":"

    def feed(self, line: str) -> str:
        """Returns the line with ordinary spaces everywhere outside its strings."""
        parts = []
        position = 0
        while position < len(line):
            match = (_STRING_PARTS[self._quote] if self._quote else _TOKEN).match(line, position)
            assert match
            position = match.end()
            if self._quote:
                parts.append(match[0])
                self._quote = "" if match[1] else self._quote
            else:
                parts.append(self._note(plain_spaces(match[0])))
        if len(self._quote) == 1 and not line.endswith("\\"):
            self._quote = ""
        return "".join(parts)

    def _note(self, token: str) -> str:
        if token in _STRING_PARTS:
            self._quote = token
        self._depth += (token in ("(", "[", "{")) - (token in (")", "]", "}"))
        if token.strip() and not token.startswith("#"):
            self._last_character = token.rstrip()[-1]
        return token


def plain_spaces(text: str) -> str:
    return text.translate(_LOOKALIKES)


def margin_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def without_margin(line: str, margin: int) -> str:
    """A line that lacks the margin is inside a string or brackets, and stays whole."""
    return line[margin:] if margin_of(line) >= margin else line
