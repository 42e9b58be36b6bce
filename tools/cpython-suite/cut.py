"""Cuts modules of CPython's own test suite into one script per test method: cut.py OUT MODULE...

A script holds a stand-in for `unittest`, the parts of the module that the method refers to, and the
method's body. Each assertion prints what it saw, so that the comparison does not rest on a pass alone.
"""

import ast
import importlib.util
import pathlib
import sys

STAND_IN = pathlib.Path(__file__).with_name("stand_in.py").read_text()
STOOD_IN_FOR = {"unittest", "support", "warnings", "warnings_helper", "gc", "pickle"}


def names_used(nodes):
    return {node.id for root in nodes for node in ast.walk(root) if isinstance(node, ast.Name)}


def attributes_used(nodes):
    return {node.attr for root in nodes for node in ast.walk(root) if isinstance(node, ast.Attribute)}


def names_defined(statement):
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return {statement.name}
    aliases = [node for node in ast.walk(statement) if isinstance(node, ast.alias)]
    stores = [node for node in ast.walk(statement) if isinstance(getattr(node, "ctx", None), ast.Store)]
    return {(alias.asname or alias.name).split(".")[0] for alias in aliases} | names_used(stores)


def needed(statements, roots, uses):
    """The statements that `roots` refer to, directly or through each other, in their own order."""
    chosen = []
    while True:
        wanted = uses(roots + chosen)
        found = [statement for statement in statements if names_defined(statement) & wanted]
        if len(found) == len(chosen):
            return chosen
        chosen = found


def is_test(statement):
    return isinstance(statement, ast.FunctionDef) and statement.name.startswith("test")


def script_for(module, suite, method):
    method.decorator_list = []
    helpers = [statement for statement in suite.body if not is_test(statement)]
    members = needed(helpers, [method], lambda nodes: attributes_used(nodes) | {"setUp", "__init__"})
    definitions = [
        statement
        for statement in module.body
        if statement is not suite and not names_defined(statement) & STOOD_IN_FOR
    ]
    header = ast.parse(f"class {suite.name}(TestCase): pass").body[0]
    header.body = [*members, method]
    run = ast.parse(f"case = {suite.name}()\ncase.setUp()\ncase.{method.name}()").body
    body = [*needed(definitions, [header], names_used), header, *run]
    return f"{STAND_IN}\n{ast.unparse(ast.Module(body, []))}\n"


def main(out, *modules):
    for name in modules:
        module = ast.parse(pathlib.Path(importlib.util.find_spec(f"test.{name}").origin).read_bytes())
        for suite in module.body:
            for method in filter(is_test, suite.body if isinstance(suite, ast.ClassDef) else []):
                path = pathlib.Path(out, f"{name}.{suite.name}.{method.name}.py")
                path.write_text(script_for(module, suite, method), encoding="utf-8")


main(*sys.argv[1:])
