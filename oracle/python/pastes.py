"""Finds the program in text that was copied from a session, a Markdown page or the middle of a file."""

from __future__ import annotations

import ast
import re

from compiling import FILENAME
from invalid import InvalidError
from prose import looks_like_code, names_in
from scanning import Scanner, margin_of, without_margin
from transcripts import PROMPT, typed_in

_FENCE = re.compile(r"(?P<margin>[\s>]*(?:(?:[-*+]|\d+\.) +)?)(?P<fence>`{3,}|~{3,})(?P<label>[^`]*)")
_PYTHON_LABEL = re.compile(r"(?:^|\W)(?:[ic]?py(?:thon|con|py)?|micropython|doctest)\d?\b", re.IGNORECASE)
_CELL_LABEL = re.compile(r"(In|Out) ?\[\d+\]:")
_NOT_PYTHON = {
    r"\s*(?:[\w., ]+=\s*)?%%?[A-Za-z].*": "an IPython magic",
    r"\s*(?:(?:[\w., ]+=\s*)?![^=]|\$ ).*": "a shell command",
    r"\s*(?:\?\??[\w.]+|[\w.]+\?\??)\s*": "a request for IPython's help",
}


def parse_program(text: str) -> tuple[str, ast.Module]:
    """The Python that `text` is or shows, with each statement on its own line number, and its tree."""
    lines = text.split("\n")
    try:
        tree = ast.parse(text, FILENAME)
    except SyntaxError:
        pass
    else:
        _refuse_notebook(tree)
        if not _has_cell_labels(tree, lines):
            return text, tree

    is_markdown, is_session = _find_markers(lines)
    names = names_in(text)
    shown = _from_markdown(lines, names) if is_markdown else _from_block(lines, 1, names)
    source = "\n".join(shown).rstrip("\n") + "\n"
    try:
        tree = ast.parse(source, FILENAME)
    except SyntaxError as error:
        _refuse_other_language(shown, error.lineno or 0)
        raise
    if is_session:
        _refuse_last_result(tree)
    if is_markdown and not tree.body:
        raise InvalidError("the file is Markdown with no Python in its code blocks")
    return source, tree


def _has_cell_labels(tree: ast.Module, lines: list[str]) -> bool:
    """`In [1]: x` is an annotation to Python, and a real one only where the program has an `In`."""
    annotations = [each for each in tree.body if isinstance(each, ast.AnnAssign)]
    labels = filter(None, (_CELL_LABEL.match(lines[each.lineno - 1]) for each in annotations))
    return any(not _binds(tree, name) for name in {label[1] for label in labels})


def _binds(tree: ast.Module, name: str) -> bool:
    return any(
        (isinstance(each, ast.Name) and each.id == name and isinstance(each.ctx, ast.Store))
        or name in [getattr(each, field, None) for field in ("name", "asname", "arg")]
        for each in ast.walk(tree)
    )


def _find_markers(lines: list[str]) -> tuple[bool, bool]:
    """Whether there is a fence, and whether a prompt. In a string they are only a broken file's docstring."""
    scanner = Scanner()
    has_fence = has_prompt = False
    for index, line in enumerate(lines):
        if not scanner.in_string:
            has_fence = has_fence or _opening_fence(lines, index) is not None
            has_prompt = has_prompt or bool(PROMPT.match(line) or _CELL_LABEL.match(line))
        scanner.feed(line)
    return has_fence, has_prompt


def _opening_fence(lines: list[str], index: int) -> re.Match[str] | None:
    fence = _FENCE.fullmatch(lines[index])
    if fence is None or PROMPT.match(lines[index]):
        return None
    # Tildes also underline a title in reStructuredText, and an expression in a traceback.
    label = fence["label"].strip()
    is_underline = "^" in label or (
        not label and index > 0 and lines[index - 1].strip()[-1:] not in ("", ":")
    )
    return None if fence["fence"][0] == "~" and (is_underline or len(fence["fence"]) > 4) else fence


def _from_markdown(lines: list[str], names: set[str]) -> list[str]:
    shown: list[str] = []
    index = 0
    while index < len(lines):
        opening = _opening_fence(lines, index)
        index += 1
        if opening is None:
            continue
        shown += [*typed_in(lines[len(shown) : index - 1], len(shown) + 1, names), ""]
        block = _fenced(lines, index, opening)
        is_read = _holds_python(block, opening["label"].strip(), names)
        shown += [*(_from_block(block, index + 1, names) if is_read else [""] * len(block)), ""]
        index = len(shown)
    return shown + typed_in(lines[len(shown) :], len(shown) + 1, names)


def _fenced(lines: list[str], start: int, opening: re.Match[str]) -> list[str]:
    """The lines up to the closing fence, less the margin of any list or quotation around them."""
    margin = re.compile(rf"[\s{'>' * ('>' in opening['margin'])}]{{0,{len(opening['margin'])}}}")
    closing = re.compile(rf"\s*{opening['fence']}+\s*")
    block = []
    for index in range(start, len(lines)):
        line = margin.sub("", lines[index], count=1)
        if closing.fullmatch(line):
            break
        block.append(line)
    return block


def _holds_python(block: list[str], label: str, names: set[str]) -> bool:
    """A block without a label is as often the output of the one before."""
    if any(PROMPT.match(line) for line in block):
        return True
    if label and not _PYTHON_LABEL.search(label):
        return False
    first = next((line for line in block if line.strip()), "")
    is_traceback = first.lstrip().startswith("Traceback (most recent call last)")
    return not is_traceback and (bool(label) or any(looks_like_code(line, names) for line in block))


def _from_block(lines: list[str], first_number: int, names: set[str]) -> list[str]:
    _, has_prompt = _find_markers(lines)
    return typed_in(lines, first_number, names) if has_prompt else _dedented(lines)


def _dedented(lines: list[str]) -> list[str]:
    """A first line that is indented more than some other is a mistake, which stays for CPython to report."""
    scanner = Scanner()
    cleaned = []
    margins = []
    for line in lines:
        starts_line = not scanner.is_mid_line
        cleaned.append(scanner.feed(line))
        if starts_line and cleaned[-1].strip()[:1] not in ("", "#"):
            margins.append(margin_of(cleaned[-1]))
    margin = min(margins, default=0)
    return [without_margin(line, margin) for line in cleaned]


def _refuse_notebook(tree: ast.Module) -> None:
    """A notebook's JSON parses as one dictionary."""
    value = tree.body[0].value if len(tree.body) == 1 and isinstance(tree.body[0], ast.Expr) else None
    keys = value.keys if isinstance(value, ast.Dict) else []
    if {"cells", "nbformat"} <= {key.value for key in keys if isinstance(key, ast.Constant)}:
        raise InvalidError("the file is a Jupyter notebook; export it with: jupyter nbconvert --to script")


def _refuse_other_language(lines: list[str], number: int) -> None:
    line = lines[number - 1] if 0 < number <= len(lines) else ""
    for pattern, kind in _NOT_PYTHON.items():
        if re.fullmatch(pattern, line):
            raise InvalidError(f"this line is {kind}, not Python; delete it", number)


def _refuse_last_result(tree: ast.Module) -> None:
    """In a file, these names raise the same NameError on every implementation."""
    uses = [each for each in ast.walk(tree) if isinstance(each, ast.Name) and each.id in ("_", "Out")]
    unbound = {name for name in {use.id for use in uses} if not _binds(tree, name)}
    for use in uses:
        if use.id in unbound:
            reason = f"{use.id} holds earlier results only at a prompt; assign the result to a name"
            raise InvalidError(reason, use.lineno)
