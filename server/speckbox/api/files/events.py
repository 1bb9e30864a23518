"""A file's reply as JSON Lines: `start`, then `data` any number of times, then `end` or `error`."""

from typing import Literal

from pydantic import Field

from speckbox.api.schemas import Problem
from speckbox.replies import DeviceStatus, Reply, ReplyWarning


class FileStart(Reply):
    """What, besides the secret and the settings, it takes to undo the result."""

    event: Literal["start"]
    size: int = Field(description="Bytes in the file that was sent.")
    iv: str | None = Field(description="Hex: given or drawn. An envelope holds its own.")
    salt: str | None = Field(description="Hex: given or drawn, with a passphrase.")
    warnings: list[ReplyWarning]


class FileData(Reply):
    """The next piece of the result."""

    event: Literal["data"]
    done: int = Field(description="Bytes of the file that have been through the board.")
    data: str = Field(description="Base64.")


class FileEnd(Reply):
    """The result is whole. Without this line, it is not."""

    event: Literal["end"]
    size: int = Field(description="Bytes in the result.")
    tag: str | None = Field(description="Hex: the tag, where there is one.")
    device: DeviceStatus


class FileError(Reply):
    """The file failed. Discard what came before."""

    event: Literal["error"]
    problem: Problem


FileEvent = FileStart | FileData | FileEnd | FileError
