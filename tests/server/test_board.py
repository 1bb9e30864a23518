"""The Python API, on the simulated board."""

import random
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import speckbox
from speckbox import BoardError, InputError, Stream
from speckbox.messages.plan import make_plan
from speckbox_model import reference
from speckbox_soc.errors import LinkError
from tests.server.support import HELLO_HEX, IV, KEY, PAPER, SONNET, SONNET_HEX


def model(data, **options):
    return reference.run(make_plan(options, decrypt=False).setup, data)


def through(stream, data, cuts):
    edges = [0, *sorted(min(cut, len(data)) for cut in cuts)]
    given = b"".join(stream.update(data[a:b]) for a, b in pairwise(edges))
    result = stream.finish(data[edges[-1] :])
    return given + result.data, result.tag


def test_known_answers(board):
    assert board.encrypt(SONNET, **PAPER).data.hex() == SONNET_HEX
    assert board.decrypt(bytes.fromhex(SONNET_HEX), **PAPER).data == SONNET.encode()
    assert board.encrypt(b"hello", key=KEY, iv=IV).data.hex() == HELLO_HEX


def test_each_piece_returns_its_bytes_at_once(board):
    with board.encryptor(key=KEY, iv=IV) as stream:
        pieces = [stream.update(piece).hex() for piece in ("he", "", "llo")]
    assert pieces == [HELLO_HEX[:4], "", HELLO_HEX[4:]]


@pytest.mark.parametrize("padding", ["none", "pkcs7", "zero"])
@pytest.mark.parametrize(
    "setting",
    [{"mode": mode} for mode in ("ofb", "ctr", "cfb", "cbc", "ecb")]
    + [{"mode": "ctr", "counter": "little"}, {"mode": "eax", "aad": b"header"}],
    ids=lambda setting: "-".join(map(str, setting.values())),
)
@settings(derandomize=True, deadline=None, max_examples=12)
@given(length=st.integers(0, 70), cuts=st.lists(st.integers(0, 80), max_size=5))
def test_any_chunking_matches_the_model(board, setting, padding, length, cuts):
    mode = setting["mode"]
    if mode in ("ecb", "cbc") and padding == "none":
        length -= length % 16
    data = random.Random(length).randbytes(length)
    short = 16 - length % 16
    padded = (
        data + {"none": b"", "zero": bytes(short % 16), "pkcs7": bytes([short] * short)}[padding]
    )
    iv = None if mode == "ecb" else b"\xff" * 15 + b"\xfe"  # The counter wraps.
    options = {"key": KEY, "iv": iv, "padding": padding, **setting}

    expected = model(padded, **options)
    sealed, tag = through(board.encryptor(**options), data, cuts)
    assert (sealed, tag or b"") == expected
    opened, _ = through(board.decryptor(**options, tag=tag), sealed, cuts)
    assert opened == (padded if padding == "zero" else data)


def test_streams_interleave_and_outlive_a_reset_of_the_board(board):
    first, second = board.encryptor(**PAPER), board.encryptor(key=KEY, iv=IV)
    start, hello = first.update(SONNET[:7]), second.update("hel")
    board.reset()
    assert (start + first.update(SONNET[7:])).hex() == SONNET_HEX
    assert (hello + second.update("lo")).hex() == HELLO_HEX


def test_a_piece_that_the_link_lost_can_be_fed_again(board):
    faults = [None, LinkError("The line is noisy."), None]

    def run(setup, data):
        if fault := faults.pop(0):
            raise fault
        return board._run(setup, data)

    stream = Stream(run, make_plan(PAPER, decrypt=False))
    start = stream.update(SONNET[:8])
    with pytest.raises(BoardError):
        stream.update(SONNET[8:])
    assert (start + stream.update(SONNET[8:])).hex() == SONNET_HEX


def test_a_reset_stream_cannot_reuse_its_iv(board):
    stream = board.encryptor(key=KEY, iv=IV)
    stream.update("he")
    stream.reset()
    with pytest.raises(ValueError, match="ended"):
        stream.update("llo")


def test_each_drawn_iv_is_fresh_and_is_the_one_used(board):
    first, second = (board.encrypt(b"hello", key=KEY) for _ in range(2))
    assert first.iv != second.iv
    assert first.data == model(b"hello", key=KEY, iv=first.iv).data


@pytest.mark.parametrize("change", [{"aad": b"other"}, {"tag": bytes(16)}, {"iv": b"nonce"}])
def test_a_failed_tag_releases_nothing(board, change):
    options = {"key": KEY, "iv": IV, "mode": "eax", "aad": b"header"}
    sealed = board.encrypt(b"PAY 100" * 9, **options)
    stream = board.decryptor(**{**options, "tag": sealed.tag, **change})
    assert stream.update(sealed.data) == b""
    with pytest.raises(InputError) as caught:
        stream.finish()
    assert caught.value.code == "bad_tag"


@pytest.mark.parametrize("block", [b"", bytes(16), b"\x11" * 16, bytes(14) + b"\x01\x02"])
def test_bad_padding_is_an_error(board, block):
    sealed = board.encrypt(block, key=KEY, mode="ecb", padding="none")
    with pytest.raises(InputError) as caught:
        board.decrypt(sealed.data, key=KEY, mode="ecb")
    assert caught.value.code == "bad_padding"


def test_a_partial_block_is_an_error_where_blocks_must_be_whole(board):
    with pytest.raises(InputError, match="whole blocks of 16 bytes, got 17"):
        board.encrypt(bytes(17), key=KEY, mode="cbc", padding="none")
    with pytest.raises(InputError, match="whole blocks of 16 bytes, got 15"):
        board.decrypt(bytes(15), key=KEY, mode="ecb")


def test_a_number_is_not_a_message(board):
    with pytest.raises(TypeError):
        board.encrypt(5, key=KEY)


def test_threads_take_turns(board):
    keys = [bytes([n]) * 16 for n in range(12)]
    with ThreadPoolExecutor(4) as pool:
        got = list(pool.map(lambda key: board.encrypt(bytes(99), key=key, iv=IV).data, keys))
    assert got == [model(bytes(99), key=key, iv=IV).data for key in keys]


def test_info_tells_a_simulator(board):
    info = board.info()
    assert (info.kind, info.state) == ("simulator", "ready")


def test_a_closed_board_starts_nothing():
    with speckbox.connect() as board:
        pass
    with pytest.raises(ValueError, match="closed"):
        board.encrypt(b"", key=KEY)
