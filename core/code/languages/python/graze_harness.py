"""Feeds cases to the adapter. core/code/runner/runner.cpp describes the lines."""

from __future__ import annotations

import importlib
import importlib.machinery
import numbers
import os
import sys
import traceback
from types import FrameType, ModuleType
from typing import Any, Callable

MOST_STEPS = 2000
ANSWERS = sys.stdout
SAID: list[str] = []
HERE = os.path.dirname(os.path.abspath(__file__))


class Absent(type):
    """Stands for what an absent module would hold. It can be imported and derived from, but not used."""

    def __getattr__(cls, name: str) -> Any:
        if name.startswith("__") or "is_absent" not in vars(cls):
            raise AttributeError(f"{cls.__name__} has no {name}")
        return absent_member(f"{cls.__name__}.{name}")

    def __call__(cls, *arguments: Any, **keywords: Any) -> Any:
        if "is_absent" in vars(cls):
            # A compiler such as Numba leaves the answers as they are.
            if cls.__name__.endswith("jit"):
                return arguments[0] if arguments and callable(arguments[0]) else lambda function: function
            raise ImportError(f"{cls.__name__} comes from a module that is not there")
        return super().__call__(*arguments, **keywords)


def absent_member(name: str) -> Any:
    if name.startswith("__"):
        raise AttributeError(name)
    return Absent(name, (), {"is_absent": True})


class AbsentModules:
    """The last place that the user's own imports look in."""

    def find_spec(self, name: str, *_: Any) -> importlib.machinery.ModuleSpec | None:
        frame: FrameType | None = sys._getframe(1)
        while frame and "importlib" in frame.f_code.co_filename:
            frame = frame.f_back
        if not frame or os.path.dirname(frame.f_code.co_filename) != HERE:
            return None
        loader: Any = self
        return importlib.machinery.ModuleSpec(name, loader, is_package=True)

    def create_module(self, _: Any) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = absent_member


def say(text: str) -> None:
    ANSWERS.write("@graze " + text.replace("\n", " ") + "\n")
    ANSWERS.flush()


def described(error: BaseException) -> str:
    places = [(frame.filename, frame.lineno) for frame in reversed(traceback.extract_tb(error.__traceback__))]
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg} {error.filename}:{error.lineno}"
    own = [f"{file}:{line}" for file, line in places if os.path.dirname(file) == HERE and "graze_harness" not in file]
    return f"{type(error).__name__}: {error} " + " ".join(own[:3])


def is_unfit(error: BaseException) -> bool:
    if isinstance(error, AttributeError):
        return "NoneType" not in str(error)
    is_missing = isinstance(error, (NameError, ImportError)) and not isinstance(error, UnboundLocalError)
    return is_missing or "'Absent'" in str(error)


def shown(value: Any, depth: int = 0) -> str:
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    if isinstance(value, (list, tuple)) and depth < 3:
        return "(" + ", ".join(shown(item, depth + 1) for item in value[:8]) + (", ...)" if len(value) > 8 else ")")
    if hasattr(value, "__dict__") and not callable(value) and depth < 3:
        return "{" + ", ".join(f"{name}: {shown(item, depth + 1)}" for name, item in vars(value).items()) + "}"
    return "a function" if callable(value) else repr(value)[:60]


class Tracer:
    """Notes each line of the user's file as it runs, and afterwards what it changed."""

    def __init__(self) -> None:
        self.steps: list[tuple[int, int, list[str]]] = []
        self.frames: list[tuple[list[str], dict[str, str]]] = []

    def __call__(self, frame: FrameType, event: str, result: Any) -> Tracer | None:
        code = frame.f_code
        is_users = code.co_filename.endswith("graze_code.py") and not code.co_name.startswith(("graze_", "<"))
        is_setup = not self.frames and code.co_name == "__init__"
        if not is_users or is_setup or len(self.steps) >= MOST_STEPS:
            return None
        if event == "call":
            self.frames.append(([], {}))
            self.steps.append((frame.f_lineno, len(self.frames) - 1, self.frames[-1][0]))
        changes, before = self.frames[-1]
        now = {name: shown(value) for name, value in frame.f_locals.items()}
        changes += [f"{name} = {value}" for name, value in now.items() if before.get(name) != value]
        if event == "return":
            changes.append(f"returns {shown(result)}")
            self.frames.pop()
        elif event == "line":
            self.frames[-1] = ([], now)
            self.steps.append((frame.f_lineno, len(self.frames) - 1, self.frames[-1][0]))
        else:
            self.frames[-1] = (changes, now)
        return self


def out(path: str, value: Any, depth: int = 0) -> None:
    """Reports each number and boolean in a value."""
    if isinstance(value, bool):
        SAID.append(f" {'^?' + path[1:] if path[0] == '^' else '?' + path}={int(value)}")
    elif isinstance(value, (float, int, numbers.Real)):
        SAID.append(f" {path}={float(value)!r}")
    elif depth > 3 or value is None or isinstance(value, (str, ModuleType)) or callable(value):
        return
    elif isinstance(value, dict):
        for key, item in list(value.items())[:24]:
            if isinstance(key, str) and key.isidentifier():
                out(f"{path}['{key}']", item, depth + 1)
    elif names := getattr(value, "_fields", None) or getattr(value, "__dict__", None) or fields_without_dict(value):
        for name in list(names)[:24]:
            out(f"{path}.{name}", getattr(value, name, None), depth + 1)
    elif hasattr(value, "__getitem__") and hasattr(value, "__len__"):
        is_long = depth > 0 and len(value) > 0 and not isinstance(value[0], numbers.Real)
        for index in range(min(len(value), 1 if is_long else 8)):
            out(f"{path}[{index}]", value[index], depth + 1)


def fields_without_dict(value: Any) -> Any:
    return getattr(value, "__slots__", None) or [name for name in "xy" if hasattr(value, name)]


def reply(call: Callable[[list[float]], Any], words: list[str]) -> str:
    try:
        SAID.clear()
        result = call([float(word) for word in words])
        if isinstance(result, numbers.Real) and not isinstance(result, bool):
            return f"= {float(result)!r}{''.join(SAID)}"
        if isinstance(result, (list, tuple)):
            result = next((item for item in result if isinstance(item, bool)), result)
        return "= y" if (len(result) > 0 if hasattr(result, "__len__") else result) else "= n"
    except (Exception, SystemExit) as error:
        return f"{'unfit' if is_unfit(error) else 'crash'} {described(error)}"


def main() -> None:
    cases = sys.stdin
    sys.stdin = open(os.devnull)
    sys.stdout = sys.stderr = open(os.devnull, "w")
    finder: Any = AbsentModules()
    sys.meta_path.append(finder)
    try:
        call = importlib.import_module("graze_code").graze_call
    except Exception as error:
        print(described(error), file=ANSWERS)
        return
    say("ready")
    for line in cases:
        if not line.startswith("t"):
            say(reply(call, line.split()))
            continue
        tracer = Tracer()
        sys.settrace(tracer)
        answer = reply(call, line.split()[1:])
        sys.settrace(None)
        for number, depth, changes in tracer.steps:
            say(f"step {number} {depth} {', '.join(changes)[:600]}")
        say(answer)


if __name__ == "__main__":
    sys.modules["graze_harness"] = sys.modules[__name__]
    main()
