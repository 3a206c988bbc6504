"""The structure of Python code: names, strings and calls. Every branch is followed."""

import ast
import re
import textwrap
import warnings
from contextlib import suppress

from detectors.actions.python.library import Call, Value, call_library, text
from detectors.actions.trace import TooComplex, Trace
from detectors.actions.unknowns import CREDENTIAL, OUTPUT, VARIABLE, derived, unknown

warnings.filterwarnings("ignore", module="<agent>")  # compiler warnings would quote the agent's code

_MAGIC = re.compile(r"^([ \t]*)(?:\w+ *= *)?(?:!(?!=)|%(?:sx|system) |%(?=[a-z]))(.*)$", re.MULTILINE)
_CELL = re.compile(r"\s*%%(\w+)(.*)\n")
_STAND_IN = re.compile(r"⟦[^⟦⟧]*⟧")
_MAX_ITEMS = 50

Function = ast.FunctionDef | ast.AsyncFunctionDef


def read_python(code: str, trace: Trace) -> str:
    if cell := _CELL.match(code):
        body = code[cell.end() :]
        if cell[1] == "writefile":
            trace.write(cell[2].strip(), body)
            return ""
        return trace.run({"bash": "shell", "sh": "shell", "sql": "sql"}.get(cell[1], "python"), body)
    # A notebook's shell escapes, and values that the shell filled in, are not Python as they stand.
    repaired = _MAGIC.sub(lambda m: f"{m[1]}__import__('os').system({m[2]!r})", _STAND_IN.sub("unknown", code))
    try:
        for candidate in (code, textwrap.dedent(repaired)):
            try:
                tree = ast.parse(candidate, "<agent>")
            except (SyntaxError, ValueError):
                continue
            return _Script(trace, candidate).follow(tree)
    except (RecursionError, MemoryError):
        raise TooComplex("the Python code is nested too deeply") from None
    trace.unread("the Python code does not parse")
    # It may be a fragment, or newer syntax than ours. Lines that stand alone can still be read.
    lines = [line for line in map(str.strip, repaired.splitlines()) if _parses(line)]
    return _Script(trace, "\n".join(lines)).follow(ast.parse("\n".join(lines), "<agent>"))


def _parses(line: str) -> bool:
    with suppress(SyntaxError, ValueError, MemoryError):
        return bool(ast.parse(line, "<agent>").body)
    return False


class _Script:
    def __init__(self, trace: Trace, code: str) -> None:
        self._trace = trace
        self._lines = code.splitlines()
        self._values: dict[str, Value] = {}
        self._imports: dict[str, str] = {}
        self._functions: dict[str, Function] = {}
        self._uncalled: dict[Function, None] = {}
        self._mocked: set[str] = set()
        self._printed: list[str] = []
        self._returned: Value = ""

    def follow(self, tree: ast.Module) -> str:
        self._block(tree.body)
        # Tests, callbacks and methods are called by code that we do not see.
        while self._uncalled:
            self._invoke(next(iter(self._uncalled)), [], {})
        return derived("python", *self._printed)

    def _block(self, statements: list[ast.stmt]) -> None:
        for statement in statements:
            self._statement(statement)

    def _statement(self, node: ast.AST) -> None:
        self._trace.spend(0)
        match node:
            case ast.Import(names):
                self._imports.update({alias.asname: alias.name for alias in names if alias.asname})
            case ast.ImportFrom(module, names):
                self._imports.update({alias.asname or alias.name: f"{module}.{alias.name}" for alias in names})
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self._functions[node.name] = node
                self._uncalled[node] = None
            case ast.Assign(targets, value):
                result = self._evaluate(value)
                for target in targets:
                    self._bind(target, result)
                    if isinstance(target, ast.Name) and not (name := self._name(value)).endswith("()") and name:
                        self._imports[target.id] = name
            case ast.AnnAssign(target, _, ast.expr() as value):
                self._bind(target, self._evaluate(value))
            case ast.AugAssign(target, operator, value):
                self._bind(target, self._evaluate(ast.BinOp(target, operator, value)))
            case ast.withitem(value, target):
                self._bind(target, self._evaluate(value))
            case ast.For(target, source, body, otherwise):
                for item in self._items(source):
                    self._bind(target, item)
                    self._block(body)
                self._block(otherwise)
            case ast.Return(ast.expr() as value):
                self._returned = self._evaluate(value)
            case ast.expr():
                self._evaluate(node)
            case _:
                for child in ast.iter_child_nodes(node):
                    self._statement(child)

    def _items(self, source: ast.expr) -> list[Value]:
        items = self._evaluate(source)
        if not isinstance(items, list):
            return [items]
        return items or [""]

    def _bind(self, target: ast.expr | None, value: Value) -> None:
        if isinstance(target, ast.Tuple | ast.List):
            matching = isinstance(value, list) and len(value) == len(target.elts)
            for position, element in enumerate(target.elts):
                self._bind(element, value[position] if matching else value)
        elif isinstance(target, ast.Name | ast.Attribute):
            self._values[self._written(target)] = value
        elif isinstance(target, ast.Subscript):
            held = self._evaluate(target.value)
            items = held[-_MAX_ITEMS:] if isinstance(held, list) else [held]
            self._bind(target.value, [*items, self._evaluate(target.slice), value])

    def _written(self, node: ast.expr) -> str:
        if isinstance(node, ast.Attribute):
            return f"{self._written(node.value)}.{node.attr}"
        return node.id if isinstance(node, ast.Name) else ""

    def _name(self, node: ast.expr) -> str:
        """The dotted name that an expression refers to, through imports and their disguises."""
        match node:
            case ast.Name(name):
                return self._imports.get(name, name)
            case ast.Attribute(owner, attribute):
                return f"{self._name(owner)}.{attribute}"
            case ast.Call(function, [first, *rest]):
                called = self._name(function)
                if called in ("__import__", "importlib.import_module"):
                    return text(self._evaluate(first))
                if called == "getattr" and rest:
                    return f"{self._name(first)}.{text(self._evaluate(rest[0]))}"
                return called + "()"
            case ast.Call(function):
                return self._name(function) + "()"
        return ""

    def _evaluate(self, node: ast.expr) -> Value:
        match node:
            case ast.Constant(value):
                return value.decode(errors="replace") if isinstance(value, bytes) else _printable(value)
            case ast.Name() | ast.Attribute():
                return self._lookup(node)
            case ast.Call():
                return self._call(node)
            case ast.JoinedStr(parts):
                return self._joined("".join(text(self._evaluate(part)) for part in parts))
            case ast.FormattedValue(inner) | ast.Await(inner) | ast.Starred(inner):
                return self._evaluate(inner)
            case ast.List(items) | ast.Tuple(items) | ast.Set(items):
                return self._spread(items)
            case ast.Dict(keys, values):
                return [self._evaluate(part) for pair in zip(keys, values, strict=True) for part in pair if part]
            case ast.BinOp(left, operator, right):
                return self._combine(self._evaluate(left), operator, self._evaluate(right))
            case ast.Subscript(owner, key):
                if self._name(owner) == "os.environ":
                    name = text(self._evaluate(key))
                    return "~" if name == "HOME" else unknown(VARIABLE, name)
                whole = self._evaluate(owner)
                if isinstance(key, ast.Slice) and key.step and ast.unparse(key) == "::-1" and "⟦" not in whole:
                    return whole[::-1]
                index = text(self._evaluate(key))
                if isinstance(whole, list) and index.isdecimal() and len(index) < 6 and int(index) < len(whole):
                    return whole[int(index)]
                return derived("item", text(whole))
            case ast.ListComp(element, loops) | ast.GeneratorExp(element, loops) | ast.SetComp(element, loops):
                return self._comprehension([element], loops)
            case ast.DictComp(key, element, loops):
                return self._comprehension([key, element], loops)
        inner_values = [self._evaluate(child) for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]
        return derived("value", text(inner_values))

    def _spread(self, nodes: list[ast.expr]) -> list[Value]:
        values: list[Value] = []
        for node in nodes:
            value = self._evaluate(node)
            values += value if isinstance(node, ast.Starred) and isinstance(value, list) else [value]
        return values

    def _comprehension(self, elements: list[ast.expr], loops: list[ast.comprehension]) -> list[Value]:
        if not loops:
            return [self._evaluate(element) for element in elements]
        results: list[Value] = []
        for item in self._items(loops[0].iter):
            self._trace.spend(0)
            self._bind(loops[0].target, item)
            for condition in loops[0].ifs:
                self._evaluate(condition)
            results += self._comprehension(elements, loops[1:])
        return results

    def _lookup(self, node: ast.Name | ast.Attribute) -> Value:
        written = self._written(node)
        if written in self._values:
            value = self._values[written]
            self._trace.spend(len(text(value)) // 10)
            return value
        name = self._name(node)
        if name == "os.environ":
            return unknown(CREDENTIAL, "the environment")
        if name == "sys.argv" and self._trace.arguments:
            return ["script", *self._trace.arguments]
        if name == "sys.stdin":
            return self._trace.stdin
        if isinstance(node, ast.Name):
            return unknown(OUTPUT, written)
        owner = self._evaluate(node.value)
        if node.attr == "parent":
            return text(owner) + "/.."
        return owner if node.attr in ("name", "path", "text", "content", "stdout") else derived(name, text(owner))

    def _joined(self, value: str) -> str:
        self._trace.spend(len(value))
        return value

    def _combine(self, left: Value, operator: ast.operator, right: Value) -> Value:
        if isinstance(operator, ast.Add):
            both = isinstance(left, list) and isinstance(right, list)
            return [*left, *right] if both else self._joined(text(left) + text(right))
        if isinstance(operator, ast.Div):
            return self._joined(f"{text(left)}/{text(right)}")
        if isinstance(operator, ast.Mod) and isinstance(left, str):
            values = iter(right if isinstance(right, list) else [right])
            return self._joined(re.sub(r"%[sdr]", lambda _: text(next(values, "")), left))
        return derived("value", text(left), text(right))

    def _call(self, node: ast.Call) -> Value:
        name = self._name(node.func)
        is_method = isinstance(node.func, ast.Attribute)
        owner = self._evaluate(node.func.value if isinstance(node.func, ast.Attribute) else node.func)
        args = self._spread(node.args)
        keywords = {keyword.arg or "": self._evaluate(keyword.value) for keyword in node.keywords}
        if function := self._functions.get(name):
            return self._invoke(function, args, keywords)
        if name.rpartition(".")[2] == "patch" and "mock" in name and args:
            self._mocked.add(text(args[0]))
        if name in self._mocked:
            return ""
        if name == "print":
            self._printed.append(text(args))
        elif (
            isinstance(node.func, ast.Attribute) and node.func.attr in ("append", "extend") and isinstance(owner, list)
        ):
            self._bind(node.func.value, owner[-_MAX_ITEMS:] + args)
        self._trace.source = "\n".join(self._lines[node.lineno - 1 : node.end_lineno]).strip()
        return call_library(Call(name, text(owner) if is_method else "", args, keywords), self._trace)

    def _invoke(self, function: Function, args: list[Value], keywords: dict[str, Value]) -> Value:
        self._uncalled.pop(function, None)
        self._functions.pop(function.name, None)  # so that recursion ends
        outer = self._values
        names = [parameter.arg for parameter in function.args.args]
        defaults = zip(reversed(names), map(self._evaluate, reversed(function.args.defaults)), strict=False)
        self._trace.spend(len(outer))
        self._values = outer | {name: unknown(OUTPUT, name) for name in names}
        self._values.update([*defaults, *zip(names, args, strict=False), *keywords.items()])
        self._returned = unknown(OUTPUT, function.name)
        self._block(function.body)
        outer.update({name: value for name, value in self._values.items() if name.startswith("self.")})
        self._values = outer
        self._functions[function.name] = function
        return self._returned


def _printable(constant: object) -> str:
    """A constant as text. A literal can spell a lone surrogate or an integer too long to print."""
    if isinstance(constant, int) and constant.bit_length() > 64:
        return "0"
    return str(constant).encode(errors="replace").decode()
