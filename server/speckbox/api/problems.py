"""Every failure as `application/problem+json`, with nothing of the request quoted."""

from collections.abc import Collection, Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from speckbox.api.schemas import Problem, ProblemCode
from speckbox.errors import InputError
from speckbox.messages.options import unknown_field
from speckbox_soc.errors import BoardError, BuildError, CancelledError, NotOnBoardError

MEDIA_TYPE = "application/problem+json"

_MEANINGS = {
    404: "There is no such thing.",
    413: "The body is too large.",
    422: "Bad input, or a failed tag.",
    429: "The queue for the board is full.",
    503: "The board is away.",
    507: "The server has no room for the file.",
}
_NOT_JSON = "Send one JSON object in UTF-8, with the header Content-Type: application/json."


def problem(status: int, code: ProblemCode, detail: str, field: str | None = None) -> Problem:
    title = HTTPStatus(status).phrase
    return Problem(
        type="about:blank", title=title, status=status, code=code, field=field, detail=detail
    )


class ProblemResponse(JSONResponse):
    media_type = MEDIA_TYPE

    def __init__(self, problem: Problem, headers: Mapping[str, str] | None = None) -> None:
        retry = {"Retry-After": "1"} if problem.status in (429, 503) else {}
        super().__init__(problem.model_dump(), problem.status, {**retry, **(headers or {})})


class ProblemError(HTTPException):
    """Answers with exactly this problem. FastAPI lets it through while it reads a body, too."""

    def __init__(
        self, status: int, code: ProblemCode, detail: str, headers: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(status, detail, headers)
        self.problem = problem(status, code, detail)


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """The OpenAPI entries of a route's errors."""
    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    return {status: {"description": _MEANINGS[status], "content": content} for status in statuses}


def install(app: FastAPI) -> None:
    """Answer each known error with its problem, and describe `Problem` in the OpenAPI."""
    for kind in (InputError, RequestValidationError, BoardError, HTTPException, Exception):
        app.add_exception_handler(kind, _answer)
    # FastAPI would list a response's model as application/json, so `documented` refers to it.
    app.openapi()["components"]["schemas"]["Problem"] = Problem.model_json_schema()


async def _answer(request: Request, error: Exception) -> ProblemResponse:
    if isinstance(error, RequestValidationError):
        errors = [{**each, "loc": each["loc"][1:]} for each in error.errors()]
        error = explain(errors, _body_fields(request))
    return ProblemResponse(problem_of(error), getattr(error, "headers", None))


def problem_of(error: Exception) -> Problem:
    """The problem that `error` stands for."""
    match error:
        case InputError():
            status = {"too_large": 413, "out_of_memory": 503}.get(error.code, 422)
            return problem(status, error.code, error.detail, error.field)
        case NotOnBoardError():
            return problem(422, "not_on_board", str(error), "cipher")
        case BuildError():
            return problem(503, "build_failed", str(error))
        case CancelledError():
            return problem(503, "cancelled", "The request was stopped. Send it again.")
        case BoardError():
            return problem(503, "board_away", str(error))
        case ProblemError():
            return error.problem
        case HTTPException():
            return _http(error)
    return problem(500, "internal_error", "This is a bug. The server's log has the trace.")


def _http(error: HTTPException) -> Problem:
    match error.status_code:
        case 400:  # FastAPI's answer to a body that is not UTF-8, or has an endless number.
            return problem(422, "invalid_json", _NOT_JSON)
        case 404:
            return problem(404, "not_found", "Nothing is here. /docs lists the routes.")
        case 405:
            detail = "This route takes another method. /docs lists the routes."
            return problem(405, "method_not_allowed", detail)
    return problem(error.status_code, "bad_request", error.detail)


def explain(errors: Sequence[Mapping[str, Any]], known: Collection[str]) -> InputError:
    """Pydantic's first complaint in our own words, since its own carry the input along."""
    # A misspelt field comes first: it is often why another one is missing.
    error = min(errors, key=lambda each: each["type"] != "extra_forbidden")
    kind, path = error["type"], error["loc"]
    if kind == "json_invalid":
        where = f"The body is not JSON at position {path[0] + 1}."
        return InputError("invalid_json", None, f"{where} {_NOT_JSON}")
    if not path:
        return InputError("invalid_json", None, _NOT_JSON)
    # A path can hold names that the caller chose.
    name = ".".join(map(str, path))[:60].encode(errors="replace").decode()
    if kind == "extra_forbidden" and len(path) == 1 and known:
        return unknown_field(name, known)
    if kind == "extra_forbidden":
        return InputError("unknown_field", name, f"Leave out {name}; /docs lists the fields.")
    if kind == "missing":
        return InputError("missing_field", name, f"Add the field {name}.")
    if kind == "string_unicode":
        return InputError("invalid_text", name, f"Remove the lone surrogate from {name}.")
    if kind == "literal_error":
        choices = error["ctx"]["expected"].replace("'", "").replace(" or ", ", ")
        return InputError("invalid_value", name, f"Set {name} to one of {choices}.")
    if kind == "string_type":
        return InputError("invalid_value", name, f"Give {name} as a JSON string.")
    if kind == "too_long":
        most = error["ctx"]["max_length"]
        return InputError("invalid_value", name, f"Give at most {most} {name} in one request.")
    # What is left states a rule, such as "Input should be at most 64", and no value.
    return InputError("invalid_value", name, f"{name}: {error['msg']}.")


def _body_fields(request: Request) -> list[str]:
    body = getattr(request.scope.get("route"), "body_field", None)
    return list(getattr(body and body.field_info.annotation, "model_fields", ()))
