"""Other tools' habits, alone and in pairs. PyCryptodome plays the other tool where it can."""

import base64
import random
import shutil
import subprocess

import pytest
from Crypto.Cipher import AES
from Crypto.Util import Counter
from Crypto.Util.Padding import pad

from speckbox.mismatch import Question, search
from tests.server.mismatch.support import ASKED, TEXT, adopted, ask, codes, theirs
from tests.server.support import IV, KEY

BLOCKS = pad(TEXT, 16)
#: Its last 32 bits wrap in the second block.
WRAPPING = IV[:12] + b"\xff" * 4
LONG_KEY = "correct horse battery staple"


def aes(mode, data=TEXT, key=KEY, iv=IV):
    options = {"ctr": {"nonce": b"", "initial_value": iv}, "ecb": {}}.get(mode, {"iv": iv})
    return AES.new(key, getattr(AES, f"MODE_{mode.upper()}"), **options).encrypt(data)


def count32(iv, order, key=KEY):
    first = int.from_bytes(iv[12:], order)
    counter = Counter.new(32, iv[:12], initial_value=first, little_endian=order == "little")
    return AES.new(key, AES.MODE_CTR, counter=counter).encrypt(TEXT)


def sealed(mode, tag_bytes=16):
    return b"".join(AES.new(KEY, mode, nonce=IV[:12], mac_len=tag_bytes).encrypt_and_digest(TEXT))


def turn(data, size):
    return b"".join(data[at : at + size][::-1] for at in range(0, len(data), size))


def turned(size, mode, data=BLOCKS):
    """A last part of a block is filled, and cut again."""
    filled = turn(data + bytes(-len(data) % 16), size)
    return turn(aes(mode, filled, turn(KEY, size), turn(IV, size)), size)[: len(data)]


def arduino(data, gap=" "):
    assert min(data) < 16
    return gap.join(f"{byte:X}" for byte in data)


def asking(mode, **fields):
    return {"cipher": "aes128", "mode": mode, **fields} | ({"iv": None} if mode == "ecb" else {})


def habits(*rows):
    named = [(set(names.split()), output, fields) for names, output, fields in rows]
    ids = [f"{names}-{fields['mode']}" for names, _, fields in rows]
    return pytest.mark.parametrize(("differences", "output", "fields"), named, ids=ids)


@habits(
    ("mode", aes("cfb"), asking("cfb")),
    ("counter", count32(WRAPPING, "big"), asking("ctr", iv=WRAPPING.hex())),
    ("counter", count32(IV, "little"), asking("ctr")),
    ("counter iv_short", count32(IV[:12] + b"\1\0\0\0", "little"), asking("ctr", iv=IV[:12].hex())),
    ("padding", aes("cbc", pad(TEXT, 16, "iso7816")), asking("cbc")),
    (
        "key_long",
        aes("cbc", BLOCKS, LONG_KEY[:16].encode()),
        asking("cbc", key=LONG_KEY, key_encoding="utf8"),
    ),
    ("key_text key_long", aes("ofb", key=KEY.hex()[:16].encode()), asking("ofb")),
    (
        "key_text key_short mode",
        aes("cfb", key=b"secret".ljust(16, b"\0")),
        asking("cfb", key="secret"),
    ),
    ("cipher key_short", aes("cbc", BLOCKS, KEY + bytes(16)), asking("cbc")),
    ("key_order iv_order", aes("cbc", BLOCKS, turn(KEY, 4), turn(IV, 4)), asking("cbc")),
    ("tag_appended tag_bytes", sealed(AES.MODE_CCM, 8), asking("ccm", iv=IV[:12].hex())),
    ("mode iv_long tag_appended", sealed(AES.MODE_GCM), asking("ctr")),
)
def test_settings_that_give_the_very_bytes(client, differences, output, fields):
    match = ask(client, output, **fields)["matches"][0]
    assert (codes(match), match["adoptable"]) == (differences, True)
    again = adopted(client, "encrypt", {**ASKED, **fields, "key_encoding": None}, match)
    assert again["data"] + (again["tag"] or "") == output.hex()


@habits(
    ("reversed", turned(16, "ecb"), asking("ecb")),
    ("reversed", turned(16, "ctr", TEXT), asking("ctr")),
    ("reversed mode", turned(16, "cbc"), asking("ofb")),
    ("reversed leading_zeros", arduino(turned(16, "cbc")), asking("cbc")),
    ("word_bytes", turned(4, "ofb", TEXT[:39]), asking("ofb", data=TEXT[:39].decode())),
    ("word_bytes", turned(4, "ofb", b"hello"), asking("ofb", data="hello")),
    ("word_bytes", turn(aes("cbc", turn(BLOCKS, 4)), 4), asking("cbc")),
    ("word_bytes padding", turned(4, "cbc", pad(TEXT, 16, "iso7816")), asking("cbc")),
    ("word_bytes newline", turned(4, "ctr", TEXT + b"\n"), asking("ctr")),
    ("tag_appended tag_cut", sealed(AES.MODE_CCM)[:-8], asking("ccm", iv=IV[:12].hex())),
    ("salted", b"Salted__12345678" + aes("cbc", BLOCKS), asking("cbc")),
)
def test_what_no_setting_gives_says_what_to_change(client, differences, output, fields):
    reply = ask(client, output, **fields)
    match = reply["matches"][0]
    assert (codes(match), match["adoptable"]) == (differences, False)
    assert "change the other tool" in reply["summary"]


@pytest.mark.parametrize("mode", ["ofb", "cfb", "ctr"])
@pytest.mark.parametrize("direction", ["encrypt", "decrypt"])
def test_swapped_x_and_y_in_a_last_part_of_a_block(client, mode, direction):
    def swap(block):
        return block[8:] + block[:8]

    message, output, state = TEXT[:39], b"", IV
    for at in range(0, 39, 16):
        keystream = swap(theirs(swap(state), mode="ecb", iv=None, padding="none"))
        output += bytes(a ^ b for a, b in zip(message[at:], keystream, strict=False))
        count = (int.from_bytes(state) + 1).to_bytes(16)
        state = {"ofb": keystream, "cfb": output[-16:], "ctr": count}[mode]
    data, expected = (message, output) if direction == "encrypt" else (output, message)
    fields = {"mode": mode, "direction": direction, "data": data.hex(), "input_encoding": "hex"}
    [match] = ask(client, expected, **fields)["matches"]
    assert (codes(match), match["adoptable"]) == ({"block_words"}, False)


def test_a_byte_order_is_offered_before_a_reversal_that_comes_to_the_same(client):
    [match] = ask(client, theirs(mode="ctr", byte_order="big", counter="little"), mode="ctr")[
        "matches"
    ]
    assert (codes(match), match["adoptable"]) == ({"byte_order", "counter"}, True)


@pytest.mark.parametrize("gap", [" ", ", ", "\r\n", ""])
@pytest.mark.parametrize(
    ("output", "mode", "others"),
    [(aes("cfb"), "cfb", {"mode"}), (aes("cbc", pad(TEXT, 16, "iso7816")), "cbc", {"padding"})],
    ids=["cfb8", "iso7816"],
)
def test_bytes_without_leading_zeros(client, gap, output, mode, others):
    printed = arduino(output, gap)
    [match] = ask(client, printed, **asking(mode))["matches"]
    assert (codes(match), match["output"]) == ({"leading_zeros", *others}, output.hex())
    asked = {**ASKED, **asking(mode, data=printed, input_encoding="hex")}
    [match] = ask(client, TEXT.decode(), direction="decrypt", **asked)["matches"]
    assert adopted(client, "decrypt", asked, match)["data"] == TEXT.hex()


@pytest.mark.parametrize(
    ("ciphertext", "padding", "code"),
    [(theirs(TEXT + b"\n"), None, "newline"), (theirs(padding="zero"), "zero", "zeros_dropped")],
)
def test_a_plaintext_that_the_other_tool_trims_cannot_be_adopted(client, ciphertext, padding, code):
    fields = {"direction": "decrypt", "data": ciphertext.hex(), "padding": padding}
    [match] = ask(client, TEXT.decode(), **fields)["matches"]
    assert (codes(match), match["adoptable"]) == ({code}, False)


def test_a_short_tag_that_is_given_apart_is_found_on_decryption(client):
    output = sealed(AES.MODE_GCM, 12)
    asked = ASKED | asking("gcm", iv=IV[:12].hex(), data=output[:-12].hex(), tag=output[-12:].hex())
    [match] = ask(client, TEXT.decode(), direction="decrypt", **asked)["matches"]
    assert codes(match) == {"tag_bytes"}
    assert adopted(client, "decrypt", asked, match)["data"] == TEXT.hex()


def test_a_wrong_tag_alone_points_to_the_associated_data(client):
    reply = ask(client, sealed(AES.MODE_GCM), **asking("gcm", iv=IV[:12].hex(), aad="01"))
    assert (reply["matches"], "associated data" in reply["summary"]) == ([], True)


@pytest.mark.skipif(not shutil.which("openssl"), reason="no openssl on PATH")
def test_the_advice_on_a_salted_file_leads_to_a_match(client, tmp_path):
    def openssl(*flags):
        command = ["openssl", "enc", "-aes-128-cbc", "-pbkdf2", "-k", "secret", *flags]
        return subprocess.check_output(command, input=TEXT, cwd=tmp_path).decode()

    openssl("-a", "-out", "FILE")
    output = (tmp_path / "FILE").read_text()
    reply = ask(client, output, **asking("cbc", key="secret"))
    assert [cause["code"] for cause in reply["causes"]] == ["salted"]
    assert "openssl enc -d -P -in FILE" in reply["summary"]
    _, key, iv = (
        line.split("=")[1] for line in openssl("-d", "-P", "-in", "FILE", "-a").split("\n")[:3]
    )
    assert codes(ask(client, output, **asking("cbc", key=key, iv=iv))["matches"][0]) == {"salted"}


def test_an_older_ascon_is_named_as_the_likely_cause(client):
    """Ascon-128 v1.2's first known answer."""
    fields = {"cipher": "ascon-aead128", "iv": KEY.hex(), "data": ""}
    reply = ask(client, "e355159f292911f794cb1432a0103a8a", **fields)
    assert (reply["matches"], reply["causes"][0]["code"]) == ([], "ascon_version")
    assert "Ascon v1.2" in reply["summary"]


def test_the_output_may_be_any_paste(client):
    output = theirs(b"hello")
    pastes = (
        f"00000000: {output.hex(' ', -2)}  .....".replace(".....", ".." + output[2:].decode()),
        "uint8_t out[] = {" + ", ".join(map(hex, output)) + "}; // sent",
        f"40'h{output.hex()}",
        repr(output),
        f"-----BEGIN DATA-----\n{base64.b64encode(output).decode()}\n-----END DATA-----",
    )
    for paste in pastes:
        assert ask(client, paste, data="hello")["matches"][0]["differences"] == [], paste


@pytest.mark.parametrize(("paste", "words"), [("31, -60, 10, -98", "decimal"), ("32f", "odd")])
def test_a_paste_that_the_reader_refuses_is_refused_here(client, paste, words):
    problem = client.post("/api/v1/mismatch", json={**ASKED, "expected": paste}).json()
    assert (problem["field"], words in problem["detail"]) == ("expected", True)


@pytest.mark.parametrize(
    ("cipher", "length"), [("aes128", 48), ("speck128-128", 44), ("aes128", 5)]
)
def test_noise_matches_nothing(cipher, length):
    noise = random.Random(length).randbytes(length).hex()
    options = {"cipher": cipher, "key": KEY.hex(), "iv": IV.hex()}
    found = search(Question(options, TEXT[: length if length < 48 else None], "utf8", noise))
    assert (found.matches, found.nearest, found.complete) == ([], None, True)
