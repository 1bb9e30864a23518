"""Files: a form in, and the result streamed out."""

from typing import Any

from fastapi import APIRouter, Response

from speckbox.api.call import ThisCall
from speckbox.api.files.events import FileEvent
from speckbox.api.files.reply import FileReply
from speckbox.api.files.transform import FIELDS, Operation
from speckbox.api.files.writers import BYTES_TYPE, EVENTS_TYPE
from speckbox.api.problems import documented

_BINARY = {"type": "string", "format": "binary"}
_RESULT: dict[int | str, dict[str, Any]] = {
    200: {
        "description": f"The result's bytes or, if `Accept` has `{EVENTS_TYPE}`, an event a line.",
        "model": FileEvent,
        "content": {BYTES_TYPE: {"schema": _BINARY}},
        "headers": {
            f"Speckbox-{name}": {"description": meaning, "schema": {"type": "string"}}
            for name, meaning in {
                "IV": "Hex: the IV that was given or drawn.",
                "Salt": "Hex: the passphrase's salt, given or drawn.",
                "Tag": "Hex: the tag, where there is one.",
                "Warnings": "The warnings' codes, with commas between.",
            }.items()
        },
    }
}


class _Events(Response):
    """Tells OpenAPI which media type `FileEvent` describes."""

    media_type = EVENTS_TYPE


router = APIRouter(
    prefix="/files",
    tags=["files"],
    default_response_class=_Events,
    responses=_RESULT | documented(413, 422, 429, 503, 507),
)


def _form(operation: Operation) -> dict[str, Any]:
    """The OpenAPI of a form that FastAPI does not read."""
    fields = {
        name: {"type": "string", "description": option.help}
        for name, option in FIELDS[operation].items()
    }
    schema = {
        "type": "object",
        "properties": {"file": _BINARY, **fields},
        "required": ["file"],
        "additionalProperties": False,
    }
    return {
        "requestBody": {"required": True, "content": {"multipart/form-data": {"schema": schema}}}
    }


@router.post("/encrypt", openapi_extra=_form("encrypt"))
async def encrypt_file(call: ThisCall) -> Response:
    """Encrypt a file. A drawn IV or salt, and a tag, come apart from the result: keep them."""
    return FileReply("encrypt", call)


@router.post("/decrypt", openapi_extra=_form("decrypt"))
async def decrypt_file(call: ThisCall) -> Response:
    """Decrypt a file. If a tag fails, no plaintext is released."""
    return FileReply("decrypt", call)


@router.post("/seal", openapi_extra=_form("seal"))
async def seal_file(call: ThisCall) -> Response:
    """Seal a file in a binary envelope, which holds everything but the secret."""
    return FileReply("seal", call)


@router.post("/open", openapi_extra=_form("open"))
async def open_file(call: ThisCall) -> Response:
    """Open an envelope of either form. Only verified segments are released."""
    return FileReply("open", call)
