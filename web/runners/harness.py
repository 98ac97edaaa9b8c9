"""Makes Pyodide look to a solution like CPython at a 64-bit judge.

python.js restores the interpreter's memory before each call, so nothing here
tidies up. Both entry points take JSON, and write a Reply of serve.js to REPLY.
"""

import atexit
import contextlib
import dis
import gc
import importlib
import itertools
import json
import linecache
import os
import signal
import sys
import threading
import time
import traceback
import types
from collections.abc import Iterator

SOURCE = "solution.py"
REPLY = "/tmp/reply"
DEEP = 5000  # calls; five times the cells of the largest board

programs: dict[str, tuple[str, types.CodeType]] = {}  # the source and the code of each, by its name
started = 0.0


def process_time() -> float:
    return time.perf_counter() - started


def sleep(seconds: float) -> None:
    """Pyodide's own needs its event loop."""
    end = time.perf_counter() + seconds
    while time.perf_counter() < end:
        pass


def ignore(*_args: object, **_kwargs: object) -> None:
    pass


def start_thread(thread: threading.Thread) -> None:
    if thread.name.startswith("ThreadPoolExecutor"):  # it would wait for ever for the main thread
        raise ModuleNotFoundError(name="concurrent")
    thread.run()


def interrupt(_signal: int, frame: types.FrameType | None) -> None:
    """Ends a run that is past a limit. A bare "except:" would swallow an exception."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # python.js goes on sending it
    while frame and frame.f_code.co_filename != SOURCE:
        frame = frame.f_back
    is_deep = frame and any(itertools.islice(traceback.walk_stack(frame), DEEP, None))
    reply(line=frame.f_lineno if frame else 0, detail="endless" if is_deep else "")
    os._exit(0)


def imitate_the_judge() -> None:
    sys.maxsize = 2**63 - 1
    time.__dict__.update(process_time=process_time, thread_time=process_time, process_time_ns=lambda: int(process_time() * 1e9))
    time.__dict__.update(sleep=sleep)

    # Solutions start a thread, or raise a limit, only to get a deep stack.
    setattr(threading.Thread, "start", start_thread)
    setattr(threading.Thread, "join", ignore)
    threading.__dict__.update(stack_size=ignore)
    resource = sys.modules["resource"] = types.ModuleType("resource")
    vars(resource).update(setrlimit=ignore, getrlimit=unlimited, RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)

    signal.signal(signal.SIGINT, interrupt)


def unlimited(_resource: int) -> tuple[int, int]:
    return -1, -1


def reply(**fields: object) -> None:
    descriptor = os.open(REPLY, os.O_WRONLY | os.O_TRUNC)
    os.write(descriptor, json.dumps(fields).encode())
    os.close(descriptor)


def imported_by(unit: types.CodeType) -> Iterator[str]:
    yield from (step.argval for step in dis.get_instructions(unit) if step.opname == "IMPORT_NAME")
    for constant in unit.co_consts:
        if isinstance(constant, types.CodeType):
            yield from imported_by(constant)


def show_in_tracebacks(source: str) -> None:
    linecache.cache[SOURCE] = (len(source), None, source.splitlines(True), SOURCE)


def prepare(request: str) -> None:
    """Compiles the source, which is on standard input, and imports its modules once for all tests."""
    program, watched = json.loads(request)
    with open(0, encoding="utf-8", closefd=False) as stream:
        source = stream.read()
    show_in_tracebacks(source)
    try:
        tree = importlib.import_module("watch").instrumented(source) if watched else source
        code = compile(tree, SOURCE, "exec", dont_inherit=True)
    except SyntaxError as error:
        reply(end="compile", line=error.lineno, detail=error.msg, stderr="".join(traceback.format_exception_only(error)))
        return
    programs[program] = source, code
    for name in imported_by(code):
        with contextlib.suppress(Exception):
            importlib.import_module(name)
    gc.freeze()


def run(request: str) -> None:
    global started
    program, args, settings = json.loads(request)
    source, code = programs[program]
    show_in_tracebacks(source)
    sys.__dict__.update(
        __stdin__=open(0, encoding="utf-8", closefd=False),
        __stdout__=open(1, "w", encoding="utf-8", closefd=False),
        __stderr__=open(2, "w", buffering=1, encoding="utf-8", closefd=False),
    )
    sys.stdin, sys.stdout, sys.stderr, sys.argv = sys.__stdin__, sys.__stdout__, sys.__stderr__, [SOURCE, *args]
    if "random" in sys.modules:
        sys.modules["random"].seed()
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = SOURCE
    sys.setrecursionlimit(1000 + 2)  # Python's default, above this call
    if settings:
        watcher = sys.modules["watch"].Watcher(**settings)
        vars(main).update(__wrote__=watcher.wrote, __tested__=watcher.tested)
        sys.setrecursionlimit(1000 + 20)  # and room for the watcher
    started = time.perf_counter()
    try:
        exec(code, vars(main))
    except SystemExit as stop:
        if stop.code is not None and stop.code != 0:
            reply(end="exit", detail=str(stop.code), line=line_of(stop))
    except BaseException as error:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # a deep traceback alone may pass the memory limit
        rest = cut_traceback(error)  # kept, as freeing it takes long
        if isinstance(error, MemoryError):  # make room for the report
            vars(main).clear()
            traceback.clear_frames(error.__traceback__)
        sys.setrecursionlimit(1000)
        report(error, is_deep=rest is not None)
        flush()
        os._exit(0)

    getattr(atexit, "_run_exitfuncs")()
    flush()
    vars(main).clear()  # which closes the files that were left open
    gc.collect()


def flush() -> None:
    for stream in sys.stdout, sys.__stdout__, sys.stderr:
        with contextlib.suppress(Exception):
            if stream:
                stream.flush()


def cut_traceback(error: BaseException) -> types.TracebackType | None:
    """Takes off and returns what lies too deep to go through in time."""
    last = error.__traceback__
    for _ in range(DEEP):
        last = last and last.tb_next
    if not last:
        return None
    rest, last.tb_next = last.tb_next, None
    return rest


def report(error: BaseException, is_deep: bool) -> None:
    line = line_of(error)
    if isinstance(error, ModuleNotFoundError) and error.name in sys.stdlib_module_names:
        reply(end="missing", detail=error.name, line=line)
    elif isinstance(error, ModuleNotFoundError):
        reply(end="import", detail=error.name, line=line)
    elif isinstance(error, RecursionError) and "Stack overflow" in str(error):
        reply(end="stack", line=line)
    elif isinstance(error, MemoryError):
        reply(end="memory", line=line, detail="endless" if is_deep else "")
    else:
        frames = error.__traceback__ and error.__traceback__.tb_next
        text = "".join(traceback.format_exception(type(error), error, frames, limit=-8))
        reply(end="exception", detail=f"{type(error).__name__}: {error}"[:200], line=line, stderr=text[-4000:])


def line_of(error: BaseException) -> int:
    """Returns the solution's innermost line in a traceback, or 0."""
    innermost = 0
    for frame, line in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename == SOURCE:
            innermost = line
    return innermost


imitate_the_judge()
