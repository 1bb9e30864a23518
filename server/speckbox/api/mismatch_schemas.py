"""The types of `/presets` and `/mismatch`."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from speckbox.api.schemas import AnyCase, CipherRequest, DeviceStatus
from speckbox.encodings import Encoding
from speckbox.messages.padding import Padding
from speckbox_model.modes import CounterOrder, ModeName
from speckbox_model.specs import ByteOrder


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


class MismatchRequest(DirectedRequest):
    """What another tool was given, the settings that you believe it uses, and what it gave."""

    expected: str = Field(description="The other tool's output.", repr=False)
    expected_encoding: Annotated[Encoding | None, AnyCase] = Field(
        default=None, description="Default: each one that `expected` can be read in."
    )


class _FromAttributes(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class Preset(_FromAttributes):
    """How another implementation lays out bytes. What it leaves to its user is null."""

    id: str = Field(examples=["cryptopp"])
    name: str = Field(examples=["Crypto++"])
    description: str
    byte_order: ByteOrder
    counter: CounterOrder | None = Field(description="Applies in CTR only.")
    cipher: str | None
    mode: ModeName | None
    example_key: str | None = Field(description="Hex: a published key, to try it with.")
    example_iv: str | None = Field(description="Hex: the IV published with that key.")


class MatchSettings(_FromAttributes):
    """Fields for `/encrypt` or `/decrypt`. What the cipher or mode has no use for is null."""

    cipher: str
    mode: ModeName | None
    byte_order: ByteOrder | None
    counter: CounterOrder | None
    padding: Padding
    iv: str | None = Field(description="Hex.")
    aad: str | None = Field(description="Hex.")
    tag: str | None = Field(description="Hex: the tag to decrypt with.")
    key: str | None = Field(description="Hex; null if the key stays as it was sent.")
    data: str | None = Field(description="Null if the message stays as it was sent.")
    input_encoding: Encoding | None = Field(description="Of `data`; null if that is.")


class Difference(_FromAttributes):
    """One way in which the other tool departs from the request."""

    code: str = Field(examples=["byte_order"])
    detail: str


class Finding(_FromAttributes):
    """Settings that were run on the board, and how far its output agrees."""

    settings: MatchSettings
    differences: list[Difference] = Field(description="Empty if the request matches as it is.")
    presets: list[str] = Field(description="Names of the presets that have these conventions.")
    output: str = Field(description="Hex: what the board gave.")
    expected: str = Field(description="Hex: the part of `expected` that it is compared with.")
    agreeing_bytes: int = Field(description="How many leading bytes of those two are equal.")


class MismatchReply(_FromAttributes):
    """The settings that give the other tool's output, fewest differences first."""

    summary: str = Field(description="The outcome and what to do next, for a person.")
    matches: list[Finding]
    nearest: Finding | None = Field(description="With no match: the best partial one, if any.")
    tried: int = Field(description="Combinations that the reference model ruled in or out.")
    device: DeviceStatus
