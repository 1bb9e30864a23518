"""The types of `/seal` and `/open`."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from speckbox.api.schemas import AnyCase, DeviceStatus, FieldEncoding, ReplyWarning, Timing
from speckbox.encodings import Encoding
from speckbox.envelope import OpenOptions
from speckbox.envelope.header import SecretKind


class _SecretRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, hide_input_in_errors=True)

    key: str | None = Field(
        default=None, description="Of exactly the cipher's key size.", repr=False
    )
    key_encoding: FieldEncoding = None
    passphrase: str | None = Field(default=None, description="In place of `key`.", repr=False)

    def secret(self) -> OpenOptions:
        return OpenOptions(key=self.key, key_encoding=self.key_encoding, passphrase=self.passphrase)


class SealRequest(_SecretRequest):
    """A message, and either a key or a passphrase."""

    data: str = Field(description="The message, in `input_encoding`.", repr=False)
    cipher: str | None = Field(
        default=None, description="A cipher with a 128-bit block. Default: `speck128-128`."
    )
    input_encoding: Annotated[Encoding | None, AnyCase] = Field(
        default=None, description="Default: `utf8`."
    )


class OpenRequest(_SecretRequest):
    """An envelope, and the key or passphrase that sealed it."""

    data: str = Field(description="The envelope's text. It may be wrapped, quoted or in a letter.")
    output_encoding: Annotated[Encoding | None, AnyCase] = Field(
        default=None,
        description="Default: `utf8`, or `hex` with a warning if the message is not text.",
    )


class _EnvelopeReply(BaseModel):
    cipher: str
    secret: SecretKind = Field(description="What the envelope is sealed with.")
    device: DeviceStatus
    timing: Timing
    warnings: list[ReplyWarning]


class SealReply(_EnvelopeReply):
    """A sealed envelope."""

    data: str = Field(description="The envelope: one line of text.")


class OpenReply(_EnvelopeReply):
    """The whole message, verified."""

    data: str = Field(description="The message, in `output_encoding`.")
    output_encoding: Encoding
