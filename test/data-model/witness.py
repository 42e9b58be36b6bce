"""Runs the cases in a JSON list on standard input, and prints which special names were really used.

A method counts once its body has run in a step that did not ask for it by name, and a declaration once
Python has taken it from the class. An attribute counts once a read of it has given a value.
"""

import ast
import contextlib
import io
import json
import sys
import types
import warnings

# Python 3.8 wraps an index in a node of its own.
FIRST = ast.parse("x[0]", mode="eval").body.slice

used_by_python, read_by_program = set(), set()
used_in_step, named_in_step = set(), set()


def is_special(name):
    return isinstance(name, str) and name.startswith("__") and name.endswith("__")


class Witness:
    """What the rewritten cases call."""

    ran = used_in_step.add

    @staticmethod
    def read(name, value):
        named_in_step.add(name)
        read_by_program.add(name)
        return value

    class Slots(tuple):
        def __iter__(self):
            used_in_step.add("__slots__")
            return super().__iter__()

    class MatchArgs(tuple):
        def __get__(self, instance, owner):
            used_in_step.add("__match_args__")
            return tuple(self)


def witness(member, *args):
    values = [ast.Constant(arg) if isinstance(arg, str) else arg for arg in args]
    return ast.Call(ast.Attribute(ast.Name("witness", ast.Load()), member, ast.Load()), values, [])


class Rewriter(ast.NodeTransformer):
    def visit_FunctionDef(self, node):
        self.generic_visit(node)
        if is_special(node.name):
            node.body.insert(0, ast.Expr(witness("ran", node.name)))
        return node

    def visit_AsyncFunctionDef(self, node):
        return self.visit_FunctionDef(node)

    def visit_Assign(self, node):
        self.generic_visit(node)
        target, value = node.targets[0], node.value
        name = getattr(target, "id", None) or getattr(target, "attr", None)
        if is_special(name) and isinstance(value, ast.Lambda):
            value.body = ast.BoolOp(ast.Or(), [witness("ran", name), value.body])
        elif name in ("__slots__", "__match_args__") and isinstance(value, ast.Tuple):
            node.value = witness("Slots" if name == "__slots__" else "MatchArgs", value)
        return node

    def visit_match_case(self, node):
        # A pattern may hold no call.
        node.body = [self.visit(statement) for statement in node.body]
        return node

    def visit_Name(self, node):
        # The cell is filled only when type.__new__ finds it in the namespace.
        if node.id == "__class__" and isinstance(node.ctx, ast.Load):
            return ast.Subscript(
                ast.Tuple([node, witness("ran", "__classcell__")], ast.Load()), FIRST, ast.Load()
            )
        return node

    def visit_Attribute(self, node):
        self.generic_visit(node)
        is_read = is_special(node.attr) and isinstance(node.ctx, ast.Load)
        return witness("read", node.attr, node) if is_read else node


def run(source):
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.witness = Witness
    for step in ast.fix_missing_locations(Rewriter().visit(ast.parse(source))).body:
        code = compile(ast.Module([step], []), "<case>", "exec")
        try:  # noqa: SIM105 - `suppress` would ask the MRO too.
            exec(code, vars(main))
        except:  # noqa: E722 - `mro()` can leave BaseException out of an exception's ancestors.
            pass
        used_by_python.update(used_in_step - named_in_step)
        used_in_step.clear()
        named_in_step.clear()


warnings.simplefilter("ignore")
for case in json.load(sys.stdin):
    with contextlib.redirect_stdout(io.StringIO()):
        run(case)
print(json.dumps({"usedByPython": sorted(used_by_python), "readByProgram": sorted(read_by_program)}))
