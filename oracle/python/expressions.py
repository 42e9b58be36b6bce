"""Translates CPython's expressions into those of program/syntax.ts."""

from __future__ import annotations

import ast
import re
import sys
from typing import Dict, Iterable

Node = Dict[str, object]

OPERATORS: dict[type[ast.AST], str] = {
    ast.USub: "-", ast.UAdd: "+", ast.Invert: "~", ast.Not: "not", ast.And: "and", ast.Or: "or",
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.MatMult: "@", ast.Div: "/", ast.FloorDiv: "//",
    ast.Mod: "%", ast.Pow: "**", ast.LShift: "<<", ast.RShift: ">>", ast.BitAnd: "&", ast.BitXor: "^",
    ast.BitOr: "|", ast.Lt: "<", ast.LtE: "<=", ast.Eq: "==", ast.NotEq: "!=", ast.Gt: ">", ast.GtE: ">=",
    ast.Is: "is", ast.IsNot: "is not", ast.In: "in", ast.NotIn: "not in",
}  # fmt: skip

_SURROGATE_PAIR = re.compile(r"[\ud800-\udbff][\udc00-\udfff]")
_DISPLAYS: dict[type[ast.AST], str] = {ast.Tuple: "tuple", ast.List: "list", ast.Set: "set"}
_FORMS: dict[type[ast.AST], str] = {ast.ListComp: "list", ast.SetComp: "set", ast.GeneratorExp: "generator"}
_SUSPENSIONS: dict[type[ast.AST], str] = {ast.Yield: "yield", ast.YieldFrom: "yieldFrom", ast.Await: "await"}
_CONSTRUCTS = {"TemplateStr": "t-string"}


def record(**fields: object) -> Node:
    """Leaves out the fields that do not apply."""
    return {name: value for name, value in fields.items() if value is not None}


def node(kind: str, **fields: object) -> Node:
    return record(kind=kind, **fields)


def text_of(tree: ast.stmt | ast.expr, source: str) -> str:
    """Python for a piece of the tree, starting at column 0."""
    if sys.version_info >= (3, 9):
        return ast.unparse(tree)
    first, *rest = (ast.get_source_segment(source, tree) or "").split("\n")
    if isinstance(tree, ast.expr):
        return "\n".join([f"({first}", *rest]) + ")" if rest else first
    decorators = [f"@{text_of(each, source)}" for each in getattr(tree, "decorator_list", [])]
    margin = tree.col_offset
    strings = [each for each in ast.walk(tree) if isinstance(each, (ast.Constant, ast.JoinedStr))]
    inside_strings = {line + 1 for each in strings for line in range(each.lineno, each.end_lineno or 0)}
    rest = [
        row[margin:] if row[:margin].isspace() and line not in inside_strings else row
        for line, row in enumerate(rest, tree.lineno + 1)
    ]
    return "\n".join([*decorators, first, *rest])


class ExpressionTranslator:
    def __init__(self, source: str) -> None:
        self.source = source

    def optional(self, tree: ast.AST | None) -> Node | None:
        return None if tree is None else self.expression(tree)

    def expressions(self, trees: Iterable[ast.AST]) -> list[Node]:
        return [self.expression(tree) for tree in trees]

    def expression(self, tree: ast.AST) -> Node:
        one, many, optional = self.expression, self.expressions, self.optional
        if isinstance(tree, ast.Name):
            return node("name", name=tree.id)
        if isinstance(tree, ast.Constant):
            return self._constant(tree)
        if isinstance(tree, ast.Attribute):
            return node("attribute", object=one(tree.value), name=tree.attr)
        if isinstance(tree, ast.Call):
            keywords = self.keywords(tree.keywords)
            return node("call", callee=one(tree.func), args=many(tree.args), keywords=keywords)
        if isinstance(tree, (ast.Tuple, ast.List, ast.Set)):
            return node(_DISPLAYS[type(tree)], items=many(tree.elts))
        if isinstance(tree, ast.Dict):
            pairs = zip(tree.keys, tree.values)
            return node("dict", entries=[record(key=optional(key), value=one(value)) for key, value in pairs])
        if isinstance(tree, ast.JoinedStr):
            return node("fstring", parts=self._parts(tree))
        if isinstance(tree, ast.Starred):
            return node("starred", value=one(tree.value))
        if isinstance(tree, ast.Subscript):
            return node("subscript", object=one(tree.value), index=self._index(tree.slice))
        if isinstance(tree, ast.Slice):
            start, stop, step = map(optional, (tree.lower, tree.upper, tree.step))
            return node("slice", start=start, stop=stop, step=step)
        if isinstance(tree, ast.UnaryOp):
            return node("unary", operator=OPERATORS[type(tree.op)], operand=one(tree.operand))
        if isinstance(tree, ast.BinOp):
            operator = OPERATORS[type(tree.op)]
            return node("binary", left=one(tree.left), operator=operator, right=one(tree.right))
        if isinstance(tree, ast.BoolOp):
            return node("boolean", operator=OPERATORS[type(tree.op)], operands=many(tree.values))
        if isinstance(tree, ast.Compare):
            links = zip(tree.ops, tree.comparators)
            comparisons = [record(operator=OPERATORS[type(op)], right=one(right)) for op, right in links]
            return node("compare", left=one(tree.left), comparisons=comparisons)
        if isinstance(tree, ast.IfExp):
            return node("conditional", test=one(tree.test), ifTrue=one(tree.body), ifFalse=one(tree.orelse))
        if isinstance(tree, ast.NamedExpr):
            return node("named", name=tree.target.id, value=one(tree.value))
        if isinstance(tree, (ast.Yield, ast.YieldFrom, ast.Await)):
            return node(_SUSPENSIONS[type(tree)], value=optional(tree.value))
        if isinstance(tree, ast.Lambda):
            return node("lambda", parameters=self.parameters(tree.args), body=one(tree.body))
        if isinstance(tree, (ast.ListComp, ast.SetComp, ast.GeneratorExp, ast.DictComp)):
            return self._comprehension(tree)
        assert isinstance(tree, ast.expr)
        return self._opaque(tree, _CONSTRUCTS.get(type(tree).__name__, type(tree).__name__))

    def keywords(self, keywords: list[ast.keyword]) -> list[Node]:
        return [record(name=keyword.arg, value=self.expression(keyword.value)) for keyword in keywords]

    def parameters(self, tree: ast.arguments) -> list[Node]:
        positional = [(each, "positionalOnly") for each in tree.posonlyargs]
        positional += [(each, "positional") for each in tree.args]
        defaults = [*[None] * (len(positional) - len(tree.defaults)), *tree.defaults]
        written = [
            *[(each, passing, default) for (each, passing), default in zip(positional, defaults)],
            (tree.vararg, "varPositional", None),
            *[(each, "keywordOnly", default) for each, default in zip(tree.kwonlyargs, tree.kw_defaults)],
            (tree.kwarg, "varKeyword", None),
        ]
        optional = self.optional
        return [
            record(
                name=each.arg,
                passing=passing,
                annotation=optional(each.annotation),
                default=optional(default),
            )
            for each, passing, default in written
            if each is not None
        ]

    def _constant(self, tree: ast.Constant) -> Node:
        value = tree.value
        if value is None:
            return node("none")
        if value is ...:
            return node("ellipsis")
        if isinstance(value, bool):
            return node("bool", value=value)
        if isinstance(value, int):
            return node("int", digits=str(value))
        if isinstance(value, float):
            return node("float", repr=repr(value))
        if isinstance(value, str):
            # JSON would join the two into one character.
            if _SURROGATE_PAIR.search(value):
                return node("opaqueExpression", construct="a pair of surrogates", source=ascii(value))
            return node("str", value=value)
        if isinstance(value, bytes):
            return node("bytes", latin1=value.decode("latin-1"))
        return node("opaqueExpression", construct="complex", source=repr(value).replace("inf", "1e999"))

    def _index(self, tree: ast.AST) -> Node:
        if sys.version_info < (3, 9):
            if isinstance(tree, ast.Index):
                return self.expression(tree.value)
            if isinstance(tree, ast.ExtSlice):
                return node("tuple", items=[self._index(each) for each in tree.dims])
        return self.expression(tree)

    def _parts(self, tree: ast.expr) -> list[str | Node]:
        parts: list[str | Node] = []
        for piece in tree.values if isinstance(tree, ast.JoinedStr) else [tree]:
            if isinstance(piece, ast.FormattedValue):
                conversion = chr(piece.conversion) if piece.conversion > 0 else None
                spec = self._parts(piece.format_spec) if piece.format_spec else None
                parts.append(record(value=self.expression(piece.value), conversion=conversion, format=spec))
                continue
            text = ast.literal_eval(piece)
            if parts and isinstance(parts[-1], str):
                parts[-1] += text
            elif text:
                parts.append(text)
        return parts

    def _comprehension(self, tree: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp) -> Node:
        one, many = self.expression, self.expressions
        clauses = [
            record(
                isAsync=bool(clause.is_async) or None,
                target=one(clause.target),
                iterable=one(clause.iter),
                conditions=many(clause.ifs),
            )
            for clause in tree.generators
        ]
        element: ast.expr | None = tree.value if isinstance(tree, ast.DictComp) else tree.elt
        if element is None or isinstance(element, ast.Starred):
            return self._opaque(tree, "unpacking in a comprehension")
        if isinstance(tree, ast.DictComp):
            return node("dictComprehension", key=one(tree.key), value=one(element), clauses=clauses)
        return node("comprehension", form=_FORMS[type(tree)], element=one(element), clauses=clauses)

    def _opaque(self, tree: ast.expr, construct: str) -> Node:
        return node("opaqueExpression", construct=construct, source=text_of(tree, self.source))
