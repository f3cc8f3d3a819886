"""The application: the page, the API under `/api`, and errors as one line of JSON."""

from __future__ import annotations

import mimetypes
import threading
from collections.abc import Collection

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from pencilworks.service.requests import status_of
from pencilworks.service.standalone import STATIC
from pencilworks.values.errors import BudgetError, InputError
from pencilworks.values.version import VERSION
from pencilworks.web import api
from pencilworks.web.guards import Guards, refusal

_REFUSAL = {
    "description": "Refused. `error` gives the reason.",
    "content": {"application/json": {"example": {"status": "error", "error": "…"}}},
}


def create_app(names: Collection[str] = (), *, any_address: bool = False) -> FastAPI:
    """It answers to loopback, to these host names, and to any numeric address if told to."""
    # The interactive documentation pages are off, since they load scripts from the network.
    app = FastAPI(
        title="Pencilworks",
        version=VERSION,
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
    )
    app.state.stopping = threading.Event()  # Once set, every job ends.
    app.include_router(api.router(), prefix="/api", responses={"4XX": _REFUSAL})
    for kind in (InputError, BudgetError, RequestValidationError, HTTPException, ClientDisconnect):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(Guards, names=names, any_address=any_address)

    # The Windows registry may call a module plain text, which browsers then refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(STATIC / "index.html")

    @app.get("/favicon.ico", include_in_schema=False)
    async def icon() -> FileResponse:
        return FileResponse(STATIC / "icon.svg")

    return app


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return refusal(error.status_code, error.detail)
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"][1:]))
        if first["type"] == "json_invalid" or not place:
            return refusal(400, "the body must be a JSON object, sent as application/json")
        return refusal(400, f"`{place}`: {first['msg']}")
    return refusal(status_of(error), str(error))
