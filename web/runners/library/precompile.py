"""Adds bytecode to Pyodide's standard library, for the modules that most runs import.

Compiling them at each start would take longer than all the rest of it.
"""

import importlib
import importlib.util
import marshal
import sys
import zipfile

FAVOURITES = "bisect copy decimal fractions heapq queue random string typing".split()


def bytecode(source: bytes, path: str) -> bytes:
    """Returns a .pyc file that is not checked against its source (PEP 552)."""
    unchecked = (1).to_bytes(4, "little")
    code = compile(source, path, "exec", dont_inherit=True)
    return importlib.util.MAGIC_NUMBER + unchecked + importlib.util.source_hash(source) + marshal.dumps(code)


def precompile(library: str) -> None:
    for name in FAVOURITES:
        importlib.import_module(name)
    imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
    with zipfile.ZipFile(library, "a") as archive:
        for name in archive.namelist():
            if (path := f"{library}/{name}") in imported:
                # A bare ZipInfo has a fixed date, so that each build gives the same bytes.
                archive.writestr(zipfile.ZipInfo(name + "c"), bytecode(archive.read(name), path))
