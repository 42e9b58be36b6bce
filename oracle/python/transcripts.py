"""Keeps what was typed in an interactive session, on the same lines, and blanks the rest."""

from __future__ import annotations

import re

from invalid import InvalidError
from prose import DEFINITION, looks_like_code
from scanning import Scanner, margin_of, without_margin

# CPython's and PyPy's, IPython's, and the line with which MicroPython starts its paste mode.
PROMPT = re.compile(r"\s*(?:>{3,4}(?!>)\s?|(?P<cell>In\s?\[[\d\s*]*\]:)\s?|paste mode; .*)")
_CONTINUATION = re.compile(r"\s*(?:\.{3,}:|\.{3,4}|\u2026|===)(?:[ \xa0]|(?=\t)|$)")
_RESULT = re.compile(r"\s*(?:Out\s?\[\d*\]:|Traceback \(most recent call last\)|-{20,}$)")

_CLAUSE = re.compile(r"(?:else|finally) *:|(?:elif|except)\b.*:")
_PRINTS_NOTHING = re.compile(r"""import .*|from .*|\w+ *= *[\w"']+|class \w+: *pass""")


def typed_in(lines: list[str], first_number: int, names: set[str]) -> list[str]:
    """Before the first prompt, code is told from prose by its looks: a selection often misses that prompt."""
    typed: list[str] = []
    has_prompted = is_output = False
    while len(typed) < len(lines):
        index = len(typed)
        line = lines[index]
        prompt = PROMPT.match(line)
        is_output = not prompt and (is_output or bool(_RESULT.match(line)))
        if prompt:
            has_prompted = True
            typed += _entry(lines, index, prompt.end(), is_cell=bool(prompt["cell"]))
        elif not is_output and not has_prompted and looks_like_code(line, names):
            typed += _entry(lines, index, margin_of(line), is_cell=False)
        elif not is_output and has_prompted and _lacks_prompt(line, typed[-1], names):
            reason = "this line has no prompt, so it may be typed or printed; give it one, or delete it"
            raise InvalidError(reason, first_number + index)
        else:
            typed.append("")
    return typed


def _lacks_prompt(line: str, previous: str, names: set[str]) -> bool:
    return bool(
        DEFINITION.match(line) or (_PRINTS_NOTHING.fullmatch(previous) and looks_like_code(line, names))
    )


def _entry(lines: list[str], start: int, width: int, is_cell: bool) -> list[str]:
    """What was typed at one prompt, which is `width` characters wide."""
    margin = margin_of(lines[start])
    scanner = Scanner()
    entry = [scanner.feed(lines[start][width:])]
    # A notebook puts the prompt on a line above the cell.
    is_below = is_cell and not entry[0].strip()
    has_prompts = has_block = False
    for index in range(start + 1, len(lines)):
        line = lines[index]
        has_block = has_block or (scanner.opens_block and not scanner.is_mid_line)
        continuation = _CONTINUATION.match(line)
        # Where the other lines have no prompt, an indented `...` is a body.
        if continuation and (has_prompts or index == start + 1) and not _is_body(line, margin, scanner):
            has_prompts = True
            entry.append(scanner.feed(line[continuation.end() :]))
            continue
        if has_prompts or (not scanner.in_string and (PROMPT.match(line) or _RESULT.match(line))):
            break
        is_aligned = is_cell and margin_of(line) >= width
        text = without_margin(line, width if is_aligned and not is_below else margin)
        if not (
            is_below
            or is_aligned
            or scanner.is_mid_line
            or entry[-1].startswith("@")
            or _CLAUSE.match(text)
            or (has_block and _block_goes_on(lines, index, margin))
        ):
            break
        entry.append(scanner.feed(text))
    return entry


def _is_body(line: str, margin: int, scanner: Scanner) -> bool:
    return scanner.opens_block and line.strip() == "..." and margin_of(line) > margin


def _block_goes_on(lines: list[str], index: int, margin: int) -> bool:
    """IDLE shows no prompt inside a block, so the block lasts as long as its indentation."""
    following = next((lines[at] for at in range(index, len(lines)) if lines[at].strip()), "")
    return margin_of(following) > margin or bool(_CLAUSE.match(following.lstrip()))
