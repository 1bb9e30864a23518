"""The board of a Speckbox server, reached over HTTP."""

import time
from base64 import b64decode, b64encode
from collections.abc import Callable
from dataclasses import fields, replace
from functools import partial
from typing import Any, NoReturn

import httpx

from speckbox.errors import InputError
from speckbox.messages.pieces import MAX_PIECE_BYTES, first_piece, run_in_pieces
from speckbox_model.modes import Output
from speckbox_model.setup import Setup
from speckbox_soc.device.base import Device, DeviceInfo
from speckbox_soc.errors import (
    BoardAwayError,
    BoardError,
    BuildError,
    CancelledError,
    NotOnBoardError,
)

#: A reply may wait for a first build, or behind the longest message on the slowest line.
_TIMEOUT = httpx.Timeout(900, connect=10)
#: How long to keep asking a server whose queue is full, or whose first build is running.
_BUSY_SECONDS = 300
_RETRY_SECONDS = 0.25
_BOARD_ERRORS: dict[str, type[BoardError]] = {
    "not_on_board": NotOnBoardError,
    "build_failed": BuildError,
    "unknown_host": BoardError,
}


class RemoteDevice(Device):
    """Only transactions cross the network: passphrases, padding and tag checks stay here."""

    def __init__(self, url: str, token: str | None) -> None:
        self.name = _plain_address(url)
        self._info = DeviceInfo("fpga", "away", "Not connected yet.", port=self.name)
        self._client = httpx.Client(
            base_url=f"{self.name}/api/v1",
            headers={"Authorization": f"Bearer {token}"} if token else {},
            timeout=_TIMEOUT,
            # With a transport of its own, httpx sends no key to a proxy that the environment names.
            transport=httpx.HTTPTransport(),
        )

    def info(self) -> DeviceInfo:
        return self._info

    def check(self) -> None:
        self._call("GET", "/health")
        self._learn(self._call("GET", "/device"))

    def run(self, setup: Setup, data: bytes, cancelled: Callable[[], bool] | None = None) -> Output:
        return run_in_pieces(partial(self._transact, cancelled), setup, data)

    def reset(self) -> None:
        self._learn(self._call("POST", "/device/reset"))

    def driver(self, cipher: str) -> NoReturn:
        raise NotOnBoardError(
            "Measuring a board takes its serial line. Do this on the machine that has the board."
        )

    def close(self) -> None:
        self._client.close()

    def _transact(
        self, cancelled: Callable[[], bool] | None, setup: Setup, rest: memoryview
    ) -> Output:
        if cancelled and cancelled():
            raise CancelledError("Cancelled.")
        data = first_piece(setup, rest, MAX_PIECE_BYTES)
        binary = {"key": setup.key, "iv": setup.iv, "aad": setup.aad, "data": data}
        body = {
            **vars(setup),
            **{name: b64encode(value).decode() for name, value in binary.items()},
            "cipher": setup.cipher.id,
            "mode": setup.mode and setup.mode.name,
        }
        reply = self._call("POST", "/transaction", body)
        self._learn(reply["device"])
        return Output(b64decode(reply["data"]), b64decode(reply["tag"]))

    def _learn(self, status: dict[str, Any]) -> None:
        known = {each.name for each in fields(DeviceInfo)}
        self._info = DeviceInfo(
            **{
                name: tuple(value) if isinstance(value, list) else value  # type: ignore[arg-type]
                for name, value in status.items()
                if name in known
            }
        )

    def _call(self, method: str, route: str, body: object = None) -> dict[str, Any]:
        """The reply, after waiting out a busy server as one waits for a local board."""
        give_up = time.monotonic() + _BUSY_SECONDS
        while True:
            status, reply = self._request(method, route, body)
            if status == httpx.codes.OK and reply:
                return reply
            busy = reply.get("code") in ("queue_full", "board_building")
            if not busy or time.monotonic() > give_up:
                raise self._error(status, reply)
            time.sleep(_RETRY_SECONDS)

    def _request(self, method: str, route: str, body: object) -> tuple[int, dict[str, Any]]:
        """The status, and the reply if it is a JSON object."""
        try:
            response = self._client.request(method, route, json=body)
            reply = response.json()
        except httpx.RequestError as error:
            raise self._away(
                f"No answer from {self.name} ({error or type(error).__name__}). "
                "Check the address, and that `speckbox serve --host` listens on it."
            ) from None
        except ValueError:
            reply = None
        return response.status_code, reply if isinstance(reply, dict) else {}

    def _error(self, status: int, problem: dict[str, Any]) -> Exception:
        code, detail = problem.get("code"), problem.get("detail", "")
        if code == "unauthorized":
            return BoardError(
                f"{self.name} needs its token, and got none or another. "
                "Set SPECKBOX_TOKEN or SPECKBOX_TOKEN_FILE."
            )
        if code in _BOARD_ERRORS:
            return _BOARD_ERRORS[code](detail)
        if code and status in (413, 422):
            return InputError(code, problem.get("field"), detail)
        if code and status >= 429:
            return self._away(detail)
        return self._away(
            f"{self.name} answers with HTTP {status}, and not as this release of Speckbox does. "
            "Give the address that `speckbox serve` prints, or upgrade the server."
        )

    def _away(self, detail: str) -> BoardAwayError:
        self._info = replace(self._info, state="away", detail=detail)
        return BoardAwayError(detail)


def _plain_address(url: str) -> str:
    """The error leaves the address out, as it may hold a token."""
    try:
        parts = httpx.URL(url)
    except httpx.InvalidURL:
        parts = httpx.URL()
    if not parts.host or parts.userinfo or parts.query or parts.fragment:
        detail = "Give a server as http://HOST:PORT. Its token goes in SPECKBOX_TOKEN."
        raise InputError("invalid_value", "device", detail)
    return str(parts).rstrip("/").removesuffix("/api/v1")
