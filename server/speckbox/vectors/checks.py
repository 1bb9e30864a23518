"""The ways to hold a board to a known answer. Each gives its faults; none if the case passes."""

from collections.abc import Callable
from functools import reduce

from speckbox.board import Board
from speckbox.errors import InputError
from speckbox.messages import padding
from speckbox.messages.options import Options
from speckbox.messages.plan import find_cipher, make_plan
from speckbox.vectors.entries import UnsupportedError
from speckbox_model.modes import MODES, xor
from speckbox_model.setup import tag_sizes

_DIGEST_BYTES = 64
_ACCEPTED = "The case is marked to fail, but its tag is right."


def both_ways(board: Board, options: Options, plaintext: bytes, ciphertext: bytes) -> list[str]:
    """Encrypt one and decrypt the other. `options` are those of decryption: they hold the tag."""
    plan = make_plan(options, decrypt=True)  # Refuses a case that would need a drawn IV.
    untagged = options.copy()
    untagged["tag"] = None
    sealed = board.encrypt(plaintext, **untagged)
    faults = compare("encrypt: ciphertext", sealed.data, ciphertext)
    faults += compare("encrypt: tag", sealed.tag or b"", plan.expected_tag)
    if plan.padding == "zero":
        plaintext += padding.filler("zero", len(plaintext), plan.setup.cipher.block_bytes)
    try:
        opened = board.decrypt(ciphertext, **options)
    except InputError as error:
        return [*faults, f"decrypt: {error}"]
    return faults + compare("decrypt: plaintext", opened.data, plaintext)


def forgery(board: Board, options: Options, ciphertext: bytes) -> list[str]:
    """Decryption must refuse the tag, and for no other reason."""
    return [_ACCEPTED] if accepts(lambda: board.decrypt(ciphertext, **options)) else []


def accepts(attempt: Callable[[], object]) -> bool:
    try:
        attempt()
    except InputError as error:
        if error.code != "bad_tag":
            raise
        return False
    return True


def mac(made: bytes, tag: bytes, *, forged: bool) -> list[str]:
    """`tag` against the board's whole MAC. Published ones are shorter than `tag_bytes` allows."""
    if not tag:
        raise InputError("wrong_length", "tag", "The case's MAC is empty.")
    faults = compare("MAC", made[: len(tag)], tag)
    if forged:
        return [] if faults else [_ACCEPTED]
    return faults


def with_tag(options: Options, tag: bytes) -> Options:
    """`options`, for a format in which a tag's length need not be stated."""
    spec, mode = find_cipher(options.get("cipher")), MODES.get(options.get("mode") or "")
    if (sizes := tag_sizes(spec, mode)) and 0 < len(tag) < sizes[0]:
        raise UnsupportedError(f"Speckbox takes no tag of under {sizes[0]} bytes in {spec.name}.")
    return {"tag_bytes": len(tag), **options, "tag": tag}


def xor_digest(stream: bytes) -> bytes:
    """eSTREAM's summary of a long keystream."""
    chunks = (stream[at : at + _DIGEST_BYTES] for at in range(0, len(stream), _DIGEST_BYTES))
    return reduce(xor, (each.ljust(_DIGEST_BYTES, b"\0") for each in chunks), bytes(_DIGEST_BYTES))


def compare(what: str, got: bytes, expected: bytes) -> list[str]:
    if got == expected:
        return []
    if len(got) != len(expected):
        return [f"{what} has {len(got)} bytes, but the file has {len(expected)}."]
    at = next(at for at, (a, b) in enumerate(zip(got, expected, strict=True)) if a != b)
    return [f"{what} differs from the file's, first at byte {at + 1} of {len(got)}."]
