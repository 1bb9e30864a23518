"""Fields as the server reads them, so that a page can show that before anything is sent."""

from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import Field

from speckbox.api.body import JsonRoute
from speckbox.api.call import ThisCall
from speckbox.api.problems import documented
from speckbox.api.schemas import RequestBody
from speckbox.encodings import Encoding, parse, read
from speckbox.encodings.secrets import read_key_file
from speckbox.errors import InputCode, InputError
from speckbox.replies import Reply

PREVIEW_BYTES = 64

router = APIRouter(tags=["messages"], responses=documented(413, 422, 429), route_class=JsonRoute)


class FieldText(RequestBody):
    text: str
    encoding: Literal[Encoding, "key_file"] = Field(
        description="For `key_file`, `text` is the file's bytes in base64."
    )


class ParseRequest(RequestBody):
    fields: Annotated[
        dict[Annotated[str, Field(pattern=r"^\w{1,32}$")], FieldText],
        Field(max_length=16, description="By name; an error's words use the name."),
    ]


class FieldFault(Reply):
    code: InputCode
    detail: str


class FieldReading(Reply):
    length: int = Field(description="How many bytes were read; 0 after an error.")
    hex: str = Field(description=f"The first {PREVIEW_BYTES} of them.")
    form: str | None = Field(
        description="The form that was recognised, in plain words; null after an error.",
        examples=["hex", "C array", "xxd dump"],
    )
    error: FieldFault | None


class ParseReply(Reply):
    fields: dict[str, FieldReading]


@router.post("/parse")
async def parse_fields(body: ParseRequest, call: ThisCall) -> ParseReply:
    """The bytes that each field stands for, or why it stands for none. This needs no board."""
    fields = body.fields.items()
    return ParseReply(fields=await call.read(lambda: {n: _read(n, each) for n, each in fields}))


def _read(name: str, field: FieldText) -> FieldReading:
    try:
        if field.encoding == "key_file":
            data, form = read_key_file(parse(field.text, "base64", name), "hex", name)
        else:
            data, form = read(field.text, field.encoding, name)
    except InputError as error:
        return FieldReading(
            length=0, hex="", form=None, error=FieldFault(code=error.code, detail=error.detail)
        )
    return FieldReading(length=len(data), hex=data[:PREVIEW_BYTES].hex(), form=form, error=None)
