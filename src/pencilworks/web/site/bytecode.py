"""A script for the tools' Python: `bytecode.py IN.zip OUT.zip` compiles the modules of an archive.

Compiling them in the browser would take longer than all the rest of a start.
"""

import importlib.util
import marshal
import sys
import zipfile

_UNCHECKED = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_READ_THEIR_DOCSTRINGS = ("pencilworks/", "pyodide/", "_pyodide/")


def compile_archive(source: str, target: str) -> None:
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            content = old.read(name)
            if name.endswith(".py"):
                level = 0 if name.startswith(_READ_THEIR_DOCSTRINGS) else 2
                code = compile(content, name, "exec", dont_inherit=True, optimize=level)
                name, content = f"{name}c", _UNCHECKED + marshal.dumps(code)
            new.writestr(zipfile.ZipInfo(name), content)


if __name__ == "__main__":
    compile_archive(*sys.argv[1:])
