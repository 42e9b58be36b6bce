"""Translates CPython's patterns and type parameters into those of program/syntax.ts."""

from __future__ import annotations

import ast
import sys

from expressions import ExpressionTranslator, Node, node, record

_STARS = {"TypeVarTuple": "*", "ParamSpec": "**"}


def type_parameters(tree: ast.stmt, translator: ExpressionTranslator) -> list[Node] | None:
    return [
        record(
            name=each.name,
            stars=_STARS.get(type(each).__name__),
            bound=translator.optional(getattr(each, "bound", None)),
            default=translator.optional(getattr(each, "default_value", None)),
        )
        for each in getattr(tree, "type_params", [])
    ] or None


if sys.version_info >= (3, 10):

    def pattern(tree: ast.pattern, translator: ExpressionTranslator) -> Node:
        one = translator.expression
        if isinstance(tree, ast.MatchValue):
            return record(form="value", value=one(tree.value))
        if isinstance(tree, ast.MatchSingleton):
            return record(form="value", value=one(ast.Constant(tree.value)))
        if isinstance(tree, ast.MatchAs):
            inner = pattern(tree.pattern, translator) if tree.pattern else None
            return record(form="as", pattern=inner, target=_target(tree.name))
        if isinstance(tree, ast.MatchStar):
            return record(form="star", target=_target(tree.name))
        assert isinstance(tree, (ast.MatchOr, ast.MatchSequence, ast.MatchMapping, ast.MatchClass))
        patterns = [pattern(each, translator) for each in tree.patterns]
        if isinstance(tree, ast.MatchMapping):
            entries = [record(key=one(key), pattern=each) for key, each in zip(tree.keys, patterns)]
            return record(form="mapping", entries=entries, target=_target(tree.rest))
        if isinstance(tree, ast.MatchClass):
            named = zip(tree.kwd_attrs, tree.kwd_patterns)
            keywords = [record(name=name, pattern=pattern(each, translator)) for name, each in named]
            return record(form="class", value=one(tree.cls), patterns=patterns, keywords=keywords)
        return record(form="or" if isinstance(tree, ast.MatchOr) else "sequence", patterns=patterns)


def _target(name: str | None) -> Node | None:
    return None if name is None else node("name", name=name)
