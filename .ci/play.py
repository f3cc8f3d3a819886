"""Starts the installed `pencilworks play`, and asks it for the page and its genres."""

import re
import subprocess
from urllib.request import ProxyHandler, build_opener

command = ["pencilworks", "play", "--port", "0", "--no-browser"]
output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
with subprocess.Popen(command, **output) as server:
    try:
        lines = (re.search(r"http://127\.0\.0\.1:\d+", line) for line in server.stdout)
        address, fetch = next(filter(None, lines))[0], build_opener(ProxyHandler({})).open
        assert b"<title>" in fetch(address, timeout=20).read()
        assert b"Context" in fetch(f"{address}/api/genres", timeout=20).read()
    finally:
        server.terminate()
