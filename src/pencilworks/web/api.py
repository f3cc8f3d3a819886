"""The service's requests as routes. FastAPI reads the arguments, and the job runs in its lane."""

from __future__ import annotations

import inspect
from functools import partial, wraps

from fastapi import APIRouter, Request, Response

from pencilworks.service import requests
from pencilworks.web.lanes import QUEUES

_ANY_BYTES = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
_RAW_BODY = {"requestBody": {"required": True, "content": _ANY_BYTES}}


def router() -> APIRouter:
    routes = APIRouter()
    for each in requests.all_requests():
        _add(routes, each)
    return routes


def _add(routes: APIRouter, served: requests.Request) -> None:
    own = inspect.signature(served.job, eval_str=True)
    raw = [name for name, x in own.parameters.items() if x.annotation is bytes]

    @wraps(served.job)
    async def route(request: Request, **arguments: object) -> object:
        for name in raw:
            arguments[name] = await request.body()
        queue = QUEUES[served.lane_for(arguments)]
        result = await queue.run(request, partial(served.reply, arguments))
        if isinstance(result, requests.File):
            return Response(result.content, media_type=result.media_type, headers=result.headers)
        return result

    # FastAPI passes what a signature asks for: here the request, and all that it can parse.
    first = inspect.Parameter("request", inspect.Parameter.POSITIONAL_ONLY, annotation=Request)
    parsed = [x for name, x in own.parameters.items() if name not in raw]
    gives_file = own.return_annotation is requests.File
    vars(route)["__signature__"] = inspect.Signature(
        [first, *parsed], return_annotation=Response if gives_file else own.return_annotation
    )
    add = (
        partial(routes.add_api_route, response_class=Response)
        if gives_file
        else routes.add_api_route
    )
    add(
        f"/{served.path}",
        route,
        methods=[served.method],
        tags=[served.job.__module__.rpartition(".")[2]],
        openapi_extra=_RAW_BODY if raw else None,
    )
