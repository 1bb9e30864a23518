"""The types that several routes share. Each route's own are beside it."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BeforeValidator, ConfigDict, Field, create_model

from speckbox.encodings import Encoding
from speckbox.errors import InputCode
from speckbox.messages.options import Option, Options, declared, fold
from speckbox.replies import Model, Reply

ProblemCode = Literal[
    InputCode,
    "not_on_board",
    "unauthorized",
    "unknown_host",
    "cross_origin",
    "too_large",
    "queue_full",
    "disk_full",
    "board_away",
    "board_building",
    "build_failed",
    "cancelled",
    "not_found",
    "method_not_allowed",
    "bad_request",
    "internal_error",
]

AnyCase = BeforeValidator(lambda value: fold(value) if isinstance(value, str) else value)
_EXAMPLE = {
    "cipher": "speck48-96",
    "byte_order": "big",
    "key": "1a19181211100a0908020100",
    "iv": "735e10b6445d",
}
ENCRYPT_EXAMPLE = {**_EXAMPLE, "data": "Shall I compare"}
DECRYPT_EXAMPLE = {**_EXAMPLE, "data": "8b85d9bf32f18a3a433a67d8c491de"}

_Body = TypeVar("_Body", bound="RequestBody")


class RequestBody(Model):
    model_config = ConfigDict(extra="forbid", strict=True)

    def options(self) -> Any:
        """The fields that `with_options` added, for the library."""
        return self.model_dump(include=set(declared(Options)))

    @property
    def has_passphrase(self) -> bool:
        return self.options().get("passphrase") is not None


def with_options(options: Mapping[str, Option]) -> Callable[[type[_Body]], type[_Body]]:
    """Gives a request a field for each of `options`."""
    fields: dict[str, Any] = {}
    for name, option in options.items():
        one_of: Any = Literal[option.choices] if option.choices else option.kind
        checks = [AnyCase] if option.choices else []
        fields[name] = Annotated[one_of | None, Field(description=option.help), *checks], None
    return lambda body: create_model(body.__name__, __base__=body, __doc__=body.__doc__, **fields)


@with_options(declared(Options))
class CipherRequest(RequestBody):
    """A message and its settings. Null, or leaving a field out, means its default."""

    data: str = Field(description="The message, in `input_encoding`.")
    input_encoding: Annotated[Encoding | None, AnyCase] = Field(
        default=None, description="Default: `utf8` to encrypt, `hex` to decrypt."
    )
    output_encoding: Annotated[Encoding | None, AnyCase] = Field(
        default=None,
        description="Default: `hex` to encrypt; `utf8` to decrypt, or `hex` with a warning "
        "if the result is not text.",
    )


class DirectedRequest(CipherRequest):
    """A request to `/encrypt` or `/decrypt`, and which of the two."""

    direction: Annotated[Literal["encrypt", "decrypt"] | None, AnyCase] = Field(
        default=None, description="Default: `encrypt`."
    )

    @property
    def decrypts(self) -> bool:
        return self.direction == "decrypt"

    @property
    def reads(self) -> Encoding:
        return self.input_encoding or ("hex" if self.decrypts else "utf8")


class Problem(Reply):
    """An error, after RFC 9457. It never quotes a key or a message."""

    type: str = Field(examples=["about:blank"])
    title: str
    status: int
    code: ProblemCode = Field(description="Stable: branch on this.")
    field: str | None = Field(description="The request field at fault, if one is.")
    detail: str = Field(description="What is wrong and how to fix it, for a person.")
