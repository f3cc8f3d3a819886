"""Listening on a port, and the address at which a browser finds a puzzle."""

from __future__ import annotations

import errno
import ipaddress
import json
import socket
import sys
from typing import cast
from urllib.parse import quote

import uvicorn
from fastapi import FastAPI

from pencilworks.formats.entry import Entry
from pencilworks.formats.record import puzzle_record, state_record
from pencilworks.service.bodies import check_side
from pencilworks.values.errors import InputError
from pencilworks.web.address import play_fragment
from pencilworks.web.app import create_app

# How long a job's thread may keep the interpreter from the event loop. The default is 5 ms, and a
# request has to win it back a dozen times.
_SWITCH_SECONDS = 0.0005


def listen(host: str, port: int) -> socket.socket:
    """A listening socket. Port 0 takes any free one."""
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listening = socket.create_server(address, family=family, backlog=512)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise InputError(
                f"port {port} is in use, perhaps by another `pencilworks play`; "
                "stop that, or choose another with --port"
            ) from None
        reason = getattr(error, "strerror", None) or "not a host name"
        raise InputError(f"cannot listen on {host[:60]!r}, port {port}: {reason}") from None
    # Connections inherit this. Without it, a reply's body waits 40 ms behind its headers.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening


def is_private(listening: socket.socket) -> bool:
    """Whether only this machine can reach it."""
    return ipaddress.ip_address(listening.getsockname()[0]).is_loopback


def page_address(listening: socket.socket, entry: Entry | None = None) -> str:
    host, port = listening.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    root = f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
    if entry is None:
        return root
    puzzle = entry.puzzle
    check_side(puzzle.size)
    if entry.progress:
        opened = puzzle_record(puzzle) | state_record(entry.progress)
        del opened["grid"]
        return f"{root}#open/{quote(json.dumps(opened, separators=(',', ':')))}"
    return root + play_fragment(puzzle.link, puzzle.title, puzzle.author)


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """End the running jobs first, so that their requests finish rather than being cut off."""
        cast(FastAPI, self.config.app).state.stopping.set()
        await super().shutdown(sockets)


def server_for(listening: socket.socket, host: str) -> uvicorn.Server:
    """Run it with `.run([listening])`."""
    private = is_private(listening)
    machine = socket.gethostname()
    names = [host] if private else [host, machine, f"{machine}.local"]
    config = uvicorn.Config(
        create_app(names, any_address=not private),
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=False,
        lifespan="off",
        ws="none",
        timeout_keep_alive=60,
        timeout_graceful_shutdown=5,
    )
    return _Server(config)


def serve(listening: socket.socket, host: str) -> None:
    """Answer requests until Ctrl-C."""
    sys.setswitchinterval(_SWITCH_SECONDS)
    server_for(listening, host).run([listening])
