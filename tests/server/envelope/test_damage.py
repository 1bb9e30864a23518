"""Nothing altered ever opens. These run on the reference model, as the checks are the host's."""

import quopri
import textwrap
import urllib.parse
from dataclasses import replace
from email.mime.text import MIMEText

import pytest

from speckbox import BoardError, InputError, Opener, Sealer
from speckbox.envelope.keys import Secret, derive
from speckbox.envelope.segments import Segments
from speckbox.messages.plan import find_cipher
from speckbox_model import reference
from tests.server.envelope.samples import KEY, LONG, PASSPHRASE, SHORT, V1

HEADER, SEALED = 72, 4112
MESSAGE = (LONG * 3)[: 3 * 4096]
TEXT = (V1 / "key.txt").read_text().strip()


@pytest.fixture(scope="module")
def parts():
    """A header and three full segments."""
    whole = Sealer(reference.run, key=KEY).finish(MESSAGE)
    return whole[:HEADER], *(whole[at : at + SEALED] for at in range(HEADER, len(whole), SEALED))


def refusal(envelope, run=reference.run, **secret):
    with pytest.raises(InputError) as caught:
        Opener(run, **(secret or {"key": KEY})).finish(envelope)
    return caught.value


def no_board(*_):
    pytest.fail("The board was asked.")


def edited(envelope, at, mask):
    return envelope[:at] + bytes([envelope[at] ^ mask]) + envelope[at + 1 :]


def test_every_bit_of_a_header_is_checked_before_the_board_is_asked():
    envelope = (V1 / "key.sbx").read_bytes()
    codes = {
        refusal(edited(envelope, at, 1 << bit), no_board).code
        for at in range(HEADER)
        for bit in range(8)
    }
    assert codes == {"invalid_envelope", "unsupported_envelope", "wrong_secret"}


def test_every_byte_of_a_passphrase_header_is_checked():
    envelope = (V1 / "passphrase.sbx").read_bytes()
    for at in range(HEADER):
        error = refusal(edited(envelope, at, 1), no_board, passphrase=PASSPHRASE)
        assert at < 23 or error.code == "wrong_secret"


@pytest.mark.parametrize("cost", [1, 13, 19, 255])
def test_cost_is_bounded_before_scrypt_runs(monkeypatch, cost):
    monkeypatch.setattr("hashlib.scrypt", None)
    envelope = bytearray((V1 / "passphrase.sbx").read_bytes())
    envelope[23] = cost
    assert refusal(envelope, passphrase=PASSPHRASE).code == "unsupported_envelope"


def test_no_header_selects_a_small_block_even_with_a_true_check():
    header = replace(Sealer(no_board, key=KEY).header, cipher=find_cipher("speck64-128"))
    envelope = bytes(header) + derive(header, Secret("key", KEY)).check + bytes(16)
    assert refusal(envelope, no_board).code == "unsupported_envelope"


@pytest.mark.parametrize(
    ("name", "secret", "code", "words"),
    [
        ("key.sbx", {"key": bytes(16)}, "wrong_secret", "key does not open"),
        ("key.sbx", {"key": KEY + b"\0"}, "wrong_length", "16 bytes, got 17"),
        ("key.sbx", {"passphrase": "words"}, "wrong_secret", "sealed with a key"),
        ("passphrase.sbx", {"key": KEY}, "wrong_secret", "sealed with a passphrase"),
        ("passphrase.sbx", {"passphrase": PASSPHRASE + " "}, "wrong_secret", "does not open"),
    ],
)
def test_a_wrong_secret(name, secret, code, words):
    error = refusal((V1 / name).read_bytes(), no_board, **secret)
    assert (error.code, error.field) == (code, *secret)
    assert words in error.detail


def test_a_short_envelope_cut_or_edited_at_every_byte():
    envelope = Sealer(reference.run, key=KEY).finish(SHORT)
    for at in range(len(envelope)):
        assert refusal(envelope[:at]).code == ("invalid_envelope" if at < 9 else "damaged_envelope")
    for at in range(HEADER, len(envelope)):
        assert refusal(edited(envelope, at, 0x80)).code == "damaged_envelope"


@pytest.mark.parametrize("past", [-1, 0, 1, 16, 17, 2000])
@pytest.mark.parametrize("segments", [1, 2])
def test_cut_at_and_between_segments(parts, segments, past):
    error = refusal(b"".join(parts)[: HEADER + segments * SEALED + past])
    assert (error.code, "cut short" in error.detail) == ("damaged_envelope", True)


@pytest.mark.parametrize("order", [(2, 1, 3), (1, 3, 2), (1, 3), (2, 3), (1, 1, 2, 3), (3,)])
def test_segments_moved_dropped_or_repeated(parts, order):
    assert refusal(b"".join(parts[each] for each in (0, *order))).code == "damaged_envelope"


def test_a_segment_of_another_envelope_under_the_same_key(parts):
    other = Sealer(reference.run, key=KEY).finish(MESSAGE)
    assert "segment 3" in refusal(b"".join(parts[:3]) + other[-SEALED:]).detail


def test_appended_data(parts):
    assert "Data follows" in refusal(b"".join(parts) + b"\n").detail
    assert "added to" in refusal((V1 / "key.sbx").read_bytes() + b"\n").detail


def test_an_empty_last_segment_after_others_is_refused_though_its_tag_is_true():
    header = Sealer(no_board, key=KEY).header
    keys = derive(header, Secret("key", KEY))
    segments = Segments(reference.run, header.cipher, keys)
    body = segments.seal(bytes(4096), last=False) + segments.seal(b"", last=True)
    assert refusal(bytes(header) + keys.check + body).code == "damaged_envelope"


def test_only_verified_segments_are_released_and_an_error_is_final(parts):
    opener = Opener(reference.run, key=KEY)
    assert opener.update(parts[0] + parts[1] + edited(parts[2], 5, 1)) == MESSAGE[:4096]
    with pytest.raises(InputError, match="segment 2"):
        opener.update(parts[3])
    with pytest.raises(ValueError, match="has ended"):
        opener.finish()


def test_a_board_error_ends_the_sealing():
    def away(*_):
        raise BoardError("Unplugged.")

    sealer = Sealer(away, key=KEY)
    with pytest.raises(BoardError):
        sealer.update(LONG)
    with pytest.raises(ValueError, match="has ended"):
        sealer.finish()


def wrapped(width, lead=""):
    return "".join(f"{lead}{line}\r\n" for line in textwrap.wrap(TEXT, width))


@pytest.mark.parametrize(
    "mailed",
    [
        wrapped(72).encode(),
        wrapped(5, "> ").encode(),
        wrapped(60, ">>\u00a0>\t\u200b").encode("utf-8-sig"),
        wrapped(64).encode("utf-16"),
        wrapped(64).encode("utf-16-be"),
        quopri.encodestring(TEXT.encode()),
        f"On Monday, Zo\u00eb wrote:\n> Here it is.\n{wrapped(70, '> ')}\n-- \nAl.".encode(),
        f'```\n"S{TEXT[1:]}"\n```'.encode(),
        f"It starts with speckbox-v1: and ends in a stop.\n{TEXT}\nIs speckbox-v2: out?".encode(),
        f"Paste speckbox-v1: {'and all that follows it ' * 9}.\nspeckbox-v1:\n{TEXT}".encode(),
        f"{TEXT}\n\nYou wrote:\n{wrapped(60, '> ')}".encode(),
        f"Subject: {TEXT[:40]}...\n\n> {TEXT[:130]}...\n> {TEXT[:140]} [cut]\n{TEXT}".encode(),
        quopri.encodestring(wrapped(30).replace("\r\n", " \n\u00a0\u200b").encode()),
        quopri.encodestring(wrapped(75, "\t").encode(), quotetabs=True).decode().encode("utf-16"),
        urllib.parse.quote(wrapped(60), safe="").encode(),
    ],
    ids=[
        *("wrapped", "quoted", "nested", "utf-16", "no-bom", "printable", "letter", "chat"),
        *("mention", "prose", "twice", "fragments", "escaped", "escaped-wide", "link"),
    ],
)
def test_text_survives_the_mail(mailed):
    assert Opener(reference.run, key=KEY).finish(mailed) == SHORT
    opener = Opener(reference.run, key=KEY)
    assert b"".join(opener.update(bytes([byte])) for byte in mailed) + opener.finish() == SHORT


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "invalid_envelope"),
        ("ba113c3e38", "invalid_envelope"),
        ("x" * 70_000 + TEXT, "invalid_envelope"),
        (TEXT + (V1 / "passphrase.txt").read_text(), "invalid_envelope"),
        (TEXT.replace("-v1:", "-v2:"), "unsupported_envelope"),
        (TEXT[:-1], "damaged_envelope"),
        (TEXT[:-4] + ".", "damaged_envelope"),
        (TEXT[:-1] + "AAAA.", "damaged_envelope"),
        (TEXT[:130] + "*" + TEXT[130:], "damaged_envelope"),
    ],
    ids=["empty", "hex", "far", "two", "future", "no-end", "short", "long", "stray"],
)
def test_text_that_is_not_one_whole_envelope(text, code):
    assert refusal(text).code == code


def test_every_character_of_a_text_counts_to_its_spare_bits():
    text = Sealer(reference.run, key=KEY, text=True).finish(b"a")
    assert len(text.removeprefix(b"speckbox-v1:").removesuffix(b".")) % 4
    for at in range(len(text)):
        assert refusal(text[:at] + bytes([text[at] + 1]) + text[at + 1 :]).detail


@pytest.mark.parametrize("size", [1000, 100_000])
def test_a_long_envelope_quoted_twice_in_escaped_mail(size):
    text = Sealer(reference.run, key=KEY, text=True).finish(MESSAGE).decode()
    lines = " \n".join(text[at : at + 70] for at in range(0, len(text), 70))
    mail = quopri.encodestring(f"speckbox-v1: below.\n{text[:200]}...\n{lines}\n> {text}".encode())
    opener = Opener(reference.run, key=KEY)
    pieces = [opener.update(mail[at : at + size]) for at in range(0, len(mail), size)]
    assert b"".join(pieces) + opener.finish() == MESSAGE


def test_a_quoted_first_line_with_prose_after_it_is_no_second_envelope():
    quote = f"> {TEXT[:60]}\n\nThat was cut off so here it is once more and this time in full\n"
    for mail in (quote + TEXT, TEXT + quote):
        assert Opener(reference.run, key=KEY).finish(mail) == SHORT


def test_an_email_whose_body_is_in_base64_is_named():
    assert "email" in refusal(MIMEText(TEXT, _charset="utf-8").as_string()).detail


def test_an_archive_that_holds_an_envelope_is_sealed_like_any_bytes():
    for message in (bytes(512) + TEXT.encode(), (V1 / "key.sbx").read_bytes()):
        sealed = Sealer(reference.run, key=KEY).finish(message)
        assert Opener(reference.run, key=KEY).finish(sealed) == message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"{TEXT[:40]}\n&gt; {TEXT[40:]}", "'&' before its closing full stop, perhaps"),
        (f"{TEXT[:130]}<br>{TEXT[130:]}", "HTML"),
        (TEXT.replace("/", "\\/"), "JSON"),
        (TEXT[:72] + TEXT[96:], "key is right"),
        (TEXT[:90] + "A" + TEXT[91:], "key is right"),
        (f"{TEXT[:36]} {TEXT[40:]}", "space near its start"),
    ],
    ids=["entities", "tags", "json", "line-lost", "altered", "space-for-plus"],
)
def test_damage_in_transit_is_named_and_the_secret_is_not_blamed(text, words):
    error = refusal(text, no_board)
    assert (error.code, error.field) == ("damaged_envelope", "data")
    assert words in error.detail
