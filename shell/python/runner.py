"""Finds one team's program, and calls it in its own convention.

It runs in that team's interpreter, and so guards nothing: the sandbox does that. crates/tournament/src/messages.rs is
the other end of `answer`.
"""

import ast
import builtins
import importlib
import importlib.util
import inspect
import io
import json
import os
import random
import re
import shutil
import sys
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

ORIGINAL = Path("/original")
HOME = Path("/team")
FUNCTIONS = {"GeneratePredictionNumbers": "prediction", "guess": "guess"}
# Programs for Microsoft's server import these for a network loop that never runs here.
NETWORK_MODULES = [
    "pyswagger",
    "pyswagger.contrib",
    "pyswagger.contrib.client",
    "pyswagger.contrib.client.requests",
    "requests",
]
UNUSED = re.compile("/(tests|f2py)/")
MOST_OUTPUT = 100_000
OUTPUT_KEPT = 2000


class Flood(BaseException):
    """Not an Exception, so that a program's own handler does not swallow it."""


class Sink(io.BytesIO):
    """Takes one turn's output, up to a limit."""

    def write(self, data: Any) -> int:
        if self.tell() > MOST_OUTPUT:
            raise Flood
        return super().write(data)

    def close(self) -> None:
        """Stays open, for it is read after the program has ended."""

    def text(self) -> str:
        return self.getvalue().decode(errors="replace")

    def empty(self) -> None:
        self.seek(0)
        self.truncate()


class Anything(ModuleType):
    """Stands in for a module, and for whatever is taken from it."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_: object, **__: object) -> Any:
        return self


def parsed(path: Path) -> ast.Module:
    try:
        return ast.parse(path.read_bytes())
    except (SyntaxError, ValueError):
        return ast.Module([], [])


def convention_of(path: Path) -> str | None:
    source = path.read_bytes()
    if path.name == "get_numbers.py":
        return "script"
    for name, convention in FUNCTIONS.items():
        if any(line.startswith(f"def {name}(".encode()) for line in source.removeprefix(b"\xef\xbb\xbf").splitlines()):
            return convention
    return "script" if b"stdin" in source or b"input(" in source else None


def find_program() -> tuple[Path, str] | None:
    """The contests' script, or else a function before a script, and the shallowest of those."""
    found = [(path, convention) for path in HOME.rglob("*.py") if (convention := convention_of(path))]

    def rank(program: tuple[Path, str]) -> tuple[bool, bool, int, int, str]:
        path, convention = program
        return path.name != "get_numbers.py", convention == "script", len(path.parts), len(path.name), str(path)

    return min(found, key=rank, default=None)


def imports(node: ast.AST, runs_as_main: bool) -> Iterator[str]:
    """The packages that code needs, and not those that it only tries."""
    for child in ast.iter_child_nodes(node):
        is_main_guard = isinstance(child, ast.If) and "__name__" in ast.unparse(child.test)
        if isinstance(child, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in child.names)
        elif isinstance(child, ast.ImportFrom) and child.module and not child.level:
            yield child.module.partition(".")[0]
        elif not isinstance(child, ast.Try | ast.expr) and (runs_as_main or not is_main_guard):
            yield from imports(child, runs_as_main)


def missing_packages(program: Path, is_script: bool) -> list[str]:
    missing = set()
    files = [program]
    for path in files:
        for name in imports(parsed(path), is_script and path == program):
            own = program.with_name(f"{name}.py")
            if own.exists():
                files += [] if own in files else [own]
            elif name not in sys.modules and not importlib.util.find_spec(name):
                missing.add(name)
    return sorted(missing)


def forget_own_modules() -> None:
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__dict__", {}).get("__file__")).startswith(str(HOME)):
            del sys.modules[name]


def own_traceback(error: BaseException) -> str:
    """Without this file's frames."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if frame.filename.startswith(str(HOME))]
    return "".join(report.format()).replace(f"{HOME}/", "")


def as_texts(result: object) -> list[str]:
    """One number, a pair, or a numpy array of either."""
    if hasattr(result, "tolist"):
        result = result.tolist()
    if isinstance(result, tuple | list):
        return [text for part in result[:2] for text in as_texts(part)[:1]]
    return [] if result is None else [str(result)[:200]]


class Program:
    """A team's files as they came, and the rounds that it has heard of."""

    def __init__(self) -> None:
        os.chdir("/")
        shutil.rmtree(HOME, ignore_errors=True)
        shutil.copytree(ORIGINAL, HOME)
        forget_own_modules()
        importlib.invalidate_caches()
        self.convention: str | None
        self.path, self.convention = find_program() or (HOME / "none", None)
        self.code: CodeType | None = None
        self.function: Callable[..., object] | None = None
        self.gs: list[float] = []
        self.numbers: list[list[float]] = []
        self.lines: list[bytes] = []
        os.chdir(self.path.parent)
        sys.path[:] = [str(self.path.parent), *LIBRARIES]

    def run_file(self, name: str) -> ModuleType:
        self.code = self.code or compile(self.path.read_bytes(), str(self.path), "exec")
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = str(self.path)
        sys.argv = [str(self.path)]
        exec(self.code, module.__dict__)  # noqa: S102
        return module

    def load(self) -> None:
        if self.convention != "script":
            name = next(name for name, convention in FUNCTIONS.items() if convention == self.convention)
            self.function = getattr(self.run_file("program"), name)

    def hear(self, turn: dict[str, Any]) -> None:
        for past in turn["rounds"]:
            self.gs.append(past["g"])
            if self.convention == "script":
                seats = [number for own in past["numbers"] for number in own or [0] * turn["each"]]
                self.lines.append("\t".join(map(repr, [past["g"], *seats])).encode() + b"\n")
            else:
                self.numbers.append([number for own in past["numbers"] for number in own])

    def run_script(self, turn: dict[str, Any]) -> list[str]:
        """Its answer is its last line, which is then no part of its log."""
        heading = f"{len(self.lines)}\t{1 + turn['seats'] * turn['each']}\n".encode()
        sys.stdin = io.TextIOWrapper(io.BytesIO(heading + b"".join(self.lines)))
        forget_own_modules()
        os.chdir(self.path.parent)
        sys.path[:] = [str(self.path.parent), *LIBRARIES]
        try:
            self.run_file("__main__")
        except SystemExit as ending:
            if ending.code:
                raise
        if not sys.stdout.closed:
            sys.stdout.flush()
        before, _, last = STDOUT.text().strip().rpartition("\n")
        numbers = last.replace(",", " ").split()
        if len(numbers) <= 2 and all(number.lstrip(".")[:1].isdigit() for number in numbers):
            STDOUT.empty()
            STDOUT.write(before.encode())
            return numbers
        return [last[:200]] * 2

    def call_function(self, turn: dict[str, Any]) -> list[str]:
        if not self.function:
            self.load()
        assert self.function

        def argument(name: str) -> object:
            if self.convention == "guess" or "list" in name:
                return list(self.numbers)
            return turn["points"] if "score" in name else turn["each"]

        parameters = inspect.signature(self.function).parameters.values()
        later = [parameter.name.lower() for parameter in parameters if parameter.default is parameter.empty][1:]
        numbers = as_texts(self.function(list(self.gs), *map(argument, later)))
        return numbers * 2 if len(numbers) == 1 and self.convention == "guess" else numbers


def seed_chance(seed: int) -> None:
    random.seed(seed)
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed(seed)


def carry_out(request: dict[str, Any], reply: dict[str, Any]) -> None:
    global program
    if request["job"] == "load":
        program = Program()
    reply["convention"] = program.convention
    if not program.convention:
        reply["fault"] = "no-program"
    elif request["job"] == "load":
        reply["missing"] = missing_packages(program.path, program.convention == "script")
        seed_chance(request["seed"])
        program.load()
    else:
        program.hear(request)
        seed_chance(request["seed"])
        reply["numbers"] = (program.run_script if program.convention == "script" else program.call_function)(request)


def answer(request: str) -> str:
    reply: dict[str, Any] = {}
    failure = ""
    sys.stdin = io.StringIO()
    for name, sink in ("stdout", STDOUT), ("stderr", STDERR):
        sink.empty()
        setattr(sys, name, io.TextIOWrapper(sink, encoding="utf-8", errors="replace", write_through=True))
    try:
        carry_out(json.loads(request), reply)
    except Flood:
        reply["fault"] = "flood"
    except MemoryError:
        return json.dumps({"fault": "memory"})
    except BaseException as error:  # noqa: BLE001
        reply["fault"] = "crash"
        failure = own_traceback(error)
    parts = (part.strip() for part in (STDOUT.text(), STDERR.text(), failure))
    reply["output"] = "\n".join(filter(None, parts))[-OUTPUT_KEPT:].encode(errors="replace").decode()
    return json.dumps(reply)


def import_numpy(wheel: str) -> list[str]:
    """Ahead of any turn, with the names that programs of 2018 use and numpy has dropped.

    Gives the files that have been loaded, and need take no more memory.
    """
    import zipfile

    with zipfile.ZipFile(wheel) as archive:
        for entry in archive.infolist():
            if entry.filename.endswith((".py", ".so")) and not UNUSED.search(entry.filename):
                path = Path(LIBRARIES[-1], entry.filename)
                path.parent.mkdir(parents=True, exist_ok=True)
                with path.open("wb") as file:
                    # A file that grows leaves a copy behind at each step.
                    file.truncate(entry.file_size)
                    shutil.copyfileobj(archive.open(entry), file)
    importlib.invalidate_caches()
    numpy = importlib.import_module("numpy")
    importlib.import_module("numpy.random")
    for name in "float", "int", "complex", "object", "str":
        setattr(numpy, name, getattr(builtins, name))
    renamed = {"NaN": "nan", "Inf": "inf", "infty": "inf", "float_": "float64", "mat": "asmatrix", "product": "prod"}
    for old, new in renamed.items():
        setattr(numpy, old, getattr(numpy, new))
    paths = {str(getattr(module, "__file__", "")) for module in list(sys.modules.values())}
    return [path for path in paths if path.startswith(f"{LIBRARIES[-1]}/numpy/")]


STDOUT, STDERR = Sink(), Sink()
LIBRARIES = [folder for folder in sys.path if folder.startswith("/lib")]
program: Program
sys.modules.update({name: Anything(name) for name in NETWORK_MODULES})
