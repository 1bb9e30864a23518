"""What a mode's counter or length field cannot hold is refused, whole or in pieces."""

import pytest

from speckbox import InputError
from tests.server.support import IV, KEY

ONE_BYTE = {"key": KEY, "iv": IV, "mode": "ctr", "counter_bytes": 1}


def test_a_message_may_use_every_count_once(board):
    keystream = board.encrypt(bytes(4096), **ONE_BYTE).data
    assert len({keystream[at : at + 16] for at in range(0, 4096, 16)}) == 256
    for size, padding in ((4097, "none"), (4096, "pkcs7")):
        with pytest.raises(InputError, match="counter would repeat, CTR takes 4,096 bytes"):
            board.encrypt(bytes(size), padding=padding, **ONE_BYTE)


def test_a_stream_counts_all_its_pieces(board):
    stream = board.encryptor(**ONE_BYTE)
    pieces = [stream.update(bytes(size)) for size in (1000, 7, 3089)]
    assert b"".join(pieces) == board.encrypt(bytes(4096), **ONE_BYTE).data
    with pytest.raises(InputError, match="counter would repeat"):
        stream.update(b"x")


def test_ccms_nonce_bounds_its_message(board):
    with pytest.raises(InputError, match="nonce of 13 bytes, CCM takes 65,535 bytes"):
        board.encrypt(bytes(65536), key=KEY, mode="ccm", iv=IV[:13])


@pytest.mark.parametrize("ending", [b"\x81", b"\x80\x01", bytes(16), b"\x80" + bytes(16)])
def test_what_is_not_iso7816_padding_is_refused(board, ending):
    options = {"key": KEY, "iv": IV, "mode": "cbc"}
    sealed = board.encrypt(ending.rjust(32, b"a"), padding="none", **options).data
    with pytest.raises(InputError, match="ISO 7816"):
        board.decrypt(sealed, padding="iso7816", **options)
