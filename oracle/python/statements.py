"""Translates CPython's statements into those of program/syntax.ts."""

from __future__ import annotations

import ast
import sys

import patterns
from compiling import first_line
from expressions import OPERATORS, ExpressionTranslator, Node, node, record, text_of

_KEYWORDS: dict[type[ast.AST], str] = {
    ast.Pass: "pass", ast.Break: "break", ast.Continue: "continue", ast.Global: "global",
    ast.Nonlocal: "nonlocal", ast.If: "if", ast.While: "while",
}  # fmt: skip

_CONSTRUCTS = {
    "AnnAssign": "annotation of a name in parentheses",
    "Import": "lazy import",
    "ImportFrom": "lazy import",
    "TryStar": "except*",
}


class StatementTranslator(ExpressionTranslator):
    def block(self, trees: list[ast.stmt]) -> list[Node]:
        return [{**self._statement(tree), "line": first_line(tree)} for tree in trees]

    def _statement(self, tree: ast.stmt) -> Node:
        translated = None if getattr(tree, "is_lazy", None) else self._simple(tree) or self._compound(tree)
        if translated is not None:
            return translated
        construct = _CONSTRUCTS.get(type(tree).__name__, type(tree).__name__)
        return node("opaqueStatement", construct=construct, source=text_of(tree, self.source))

    def _simple(self, tree: ast.stmt) -> Node | None:
        one, many, optional = self.expression, self.expressions, self.optional
        if isinstance(tree, ast.Expr):
            return node("expression", value=one(tree.value))
        if isinstance(tree, ast.Assign):
            return node("assign", targets=many(tree.targets), value=one(tree.value))
        if isinstance(tree, ast.AugAssign):
            operator = OPERATORS[type(tree.op)]
            return node("augmentedAssign", target=one(tree.target), operator=operator, value=one(tree.value))
        if isinstance(tree, ast.AnnAssign) and (tree.simple or not isinstance(tree.target, ast.Name)):
            target, annotation = one(tree.target), one(tree.annotation)
            return node("annotatedAssign", target=target, annotation=annotation, value=optional(tree.value))
        if isinstance(tree, ast.Delete):
            return node("delete", targets=many(tree.targets))
        if isinstance(tree, (ast.Pass, ast.Break, ast.Continue)):
            return node(_KEYWORDS[type(tree)])
        if isinstance(tree, ast.Return):
            return node("return", value=optional(tree.value))
        if isinstance(tree, ast.Raise):
            return node("raise", exception=optional(tree.exc), cause=optional(tree.cause))
        if isinstance(tree, ast.Assert):
            return node("assert", test=one(tree.test), message=optional(tree.msg))
        if isinstance(tree, (ast.Global, ast.Nonlocal)):
            return node(_KEYWORDS[type(tree)], names=tree.names)
        if isinstance(tree, ast.Import):
            return node("import", names=_imported(tree.names))
        if isinstance(tree, ast.ImportFrom):
            module = "." * tree.level + (tree.module or "")
            return node("importFrom", module=module, names=_imported(tree.names))
        if sys.version_info >= (3, 12) and isinstance(tree, ast.TypeAlias):
            parameters = patterns.type_parameters(tree, self)
            return node("typeAlias", target=one(tree.name), typeParameters=parameters, value=one(tree.value))
        return None

    def _compound(self, tree: ast.stmt) -> Node | None:
        one, many, optional, block = self.expression, self.expressions, self.optional, self.block
        if isinstance(tree, (ast.If, ast.While)):
            kind = _KEYWORDS[type(tree)]
            return node(kind, test=one(tree.test), body=block(tree.body), orElse=block(tree.orelse))
        is_async = isinstance(tree, (ast.AsyncFor, ast.AsyncWith, ast.AsyncFunctionDef)) or None
        if isinstance(tree, (ast.For, ast.AsyncFor)):
            return node(
                "for",
                isAsync=is_async,
                target=one(tree.target),
                iterable=one(tree.iter),
                body=block(tree.body),
                orElse=block(tree.orelse),
            )
        if isinstance(tree, ast.Try):
            return node(
                "try",
                body=block(tree.body),
                handlers=[self._handler(handler) for handler in tree.handlers],
                orElse=block(tree.orelse),
                finalBody=block(tree.finalbody),
            )
        if isinstance(tree, (ast.With, ast.AsyncWith)):
            items = [
                record(manager=one(each.context_expr), target=optional(each.optional_vars))
                for each in tree.items
            ]
            return node("with", isAsync=is_async, items=items, body=block(tree.body))
        if isinstance(tree, (ast.FunctionDef, ast.AsyncFunctionDef)):
            return node(
                "function",
                isAsync=is_async,
                name=tree.name,
                decorators=many(tree.decorator_list),
                typeParameters=patterns.type_parameters(tree, self),
                parameters=self.parameters(tree.args),
                returns=optional(tree.returns),
                body=block(tree.body),
            )
        if isinstance(tree, ast.ClassDef):
            return node(
                "class",
                name=tree.name,
                decorators=many(tree.decorator_list),
                typeParameters=patterns.type_parameters(tree, self),
                bases=many(tree.bases),
                keywords=self.keywords(tree.keywords),
                body=block(tree.body),
            )
        if sys.version_info >= (3, 10) and isinstance(tree, ast.Match):
            cases = [
                record(
                    pattern=patterns.pattern(each.pattern, self),
                    guard=optional(each.guard),
                    body=block(each.body),
                )
                for each in tree.cases
            ]
            return node("match", subject=one(tree.subject), cases=cases)
        return None

    def _handler(self, tree: ast.ExceptHandler) -> Node:
        return record(type=self.optional(tree.type), name=tree.name, body=self.block(tree.body))


def _imported(names: list[ast.alias]) -> list[Node]:
    return [record(name=each.name, alias=each.asname) for each in names]
