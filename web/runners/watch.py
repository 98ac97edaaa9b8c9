"""Records a solution's variables that look like grids, as the events of solver/trace."""

import ast
import copy
import inspect
import json
import os
import types
from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterator, Sequence
from typing import TypeGuard, cast

RECORDING = "/tmp/recording"
ROWS = (list, deque, tuple, str, bytearray, bytes)

Rows = Sequence[Sequence[object]]


class Instrument(ast.NodeTransformer):
    """Calls the watcher on entering a function, after each statement that may write, and before a condition."""

    def visit(self, node: ast.AST) -> ast.AST | list[ast.AST]:
        self.generic_visit(node)
        if isinstance(node, ast.FunctionDef):
            node.body.insert(0, ast.Expr(call("__wrote__", node)))
        elif isinstance(node, (ast.If, ast.While)) and has(node.test, ast.Subscript):
            node.test = ast.BoolOp(ast.Or(), [call("__tested__", node, False), node.test])
        elif isinstance(node, ast.If) and has(node.test, ast.Gt, ast.GtE, ast.Lt, ast.LtE):
            node.test = ast.BoolOp(ast.Or(), [call("__tested__", node, True), node.test])
        elif isinstance(node, (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Delete)) or does_something(node):
            return [node, ast.Expr(call("__wrote__", node))]
        return node


def has(node: ast.AST, *kinds: type[ast.AST]) -> bool:
    return any(isinstance(part, kinds) for part in ast.walk(node))


def does_something(node: ast.AST) -> TypeGuard[ast.Expr]:
    return isinstance(node, ast.Expr) and not isinstance(node.value, ast.Constant)  # as a docstring does not


def call(name: str, place: ast.stmt, *more: bool) -> ast.Call:
    arguments: list[ast.expr] = [ast.Constant(value) for value in (place.lineno, *more)]
    return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), arguments, []), place)


def instrumented(source: str) -> ast.Module:
    return ast.fix_missing_locations(cast(ast.Module, Instrument().visit(ast.parse(source))))


def code(cell: object) -> str:
    """Returns one character for a cell's value, or for its first part."""
    if isinstance(cell, str) and len(cell) == 1:
        return cell
    if isinstance(cell, (list, tuple)):
        return code(cast(Sequence[object], cell)[0] if cell else None)
    if hasattr(cell, "__dict__") and not isinstance(cell, int):
        return code(next(iter(vars(cell).values()), None))
    return chr(0x100 + hash(cell) % 0x4000) if isinstance(cell, Hashable) else " "


class Watcher:
    def __init__(self, side: int, cells: int, names: list[str] | None, events: int) -> None:
        self.side, self.cells, self.names, self.room = side, cells, names or [], events
        self.file = os.open(RECORDING, os.O_WRONLY)
        self.last: dict[str, tuple[object, object, list[str]]] = {}  # each variable's value, a copy of it, and its rows
        self.counts = Counter[str]()
        self.conditions: set[int] = set()
        self.frame: types.FrameType | None = None
        self.line = 0

    def tested(self, line: int, bound: bool) -> None:
        if line not in self.conditions:
            self.conditions.add(line)
            self.record(Line=line, Bound=bound)

    def wrote(self, line: int) -> None:
        frame = cast(types.FrameType, cast(types.FrameType, inspect.currentframe()).f_back)
        for name, value in self.variables(frame):
            held, copied, texts = self.last.get(name, (None, None, []))
            if value is held and value == copied or not (rows := self.rows_of(value)):
                continue
            new = ["".join(map(code, row))[: self.side * (self.side if len(rows) == 1 else 1)] for row in rows]
            self.last[name] = value, copy_of(value), new
            if value is not held or new != texts:
                self.counts[name] += 1
                # In "board = fall(board)" the work was done in the function.
                writer = self.line if value is not held and frame is not self.frame else line
                changed = {i: text for i, text in enumerate(new) if i >= len(texts) or text != texts[i]}
                self.record(Line=writer, Name=name, Object=id(value), Len=len(new), Rows=changed)
        self.frame, self.line = frame, line

    def variables(self, frame: types.FrameType) -> Iterator[tuple[str, object]]:
        scope: dict[str, object] = frame.f_globals if frame.f_locals is frame.f_globals else {**frame.f_globals, **frame.f_locals}
        for name in self.names:
            owner, _, field = name.partition(".")
            if owner in scope:
                yield name, getattr(scope[owner], field, None) if field else scope[owner]
        if self.names:
            return
        for name, value in list(scope.items()):
            if type(value) in (*ROWS, dict, defaultdict):
                if self.counts[name] < self.room // 8 and name[:2] != "__":  # so that no other variable fills the recording
                    yield name, value
            elif type(value).__module__ == "__main__":
                yield from ((f"{name}.{field}", part) for field, part in getattr(value, "__dict__", {}).items())

    def rows_of(self, value: object) -> Rows:
        """Returns none unless the value is a list of rows, a flat list, or a dictionary by pairs."""
        if isinstance(value, dict):
            by_pair = cast(dict[object, object], value)
            if type(next(iter(by_pair), None)) is not tuple:
                return []
            return [[by_pair.get((i, j)) for j in range(self.side)] for i in range(self.side)]
        if not isinstance(value, ROWS) or not (items := cast(Sequence[object], value)):
            return []
        is_cell = not isinstance(items[0], ROWS) or isinstance(items[0], str) and len(items[0]) == 1
        if is_cell and len(items) >= self.cells:
            return [items]
        rows = cast(Rows, items)
        # A list of pairs is a queue. The probe is wider, and then the names are known.
        if isinstance(value, str) or not all(isinstance(row, ROWS) for row in items) or not self.names and max(map(len, rows)) < 4:
            return []
        return list(rows)[: self.side]

    def record(self, **event: object) -> None:
        os.write(self.file, json.dumps(event).encode())
        self.room -= 1
        if self.room == 0:
            os._exit(1)


def copy_of(value: object) -> object:
    """Copies two levels, which == then compares far faster than a loop could."""
    if not isinstance(value, (list, deque)):
        return copy.copy(value)
    rows = map(copy.copy, cast(Sequence[object], value))
    return list(rows) if isinstance(value, list) else deque(rows)
