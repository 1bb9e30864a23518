import base64
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speckbox import InputError
from speckbox.encodings import file_text, parse, parse_hex, render

seeded = settings(derandomize=True, deadline=None, max_examples=300)


@pytest.mark.parametrize(
    "text",
    [
        "AB cd",
        "ab:cd",
        "ab-cd",
        "ab,cd",
        "ab_cd",
        "ab\ncd\n",
        "ab\r\ncd\r\n",
        "\tab\u00a0cd\u3000",
        "ab\u2009\u202f\u2028cd",
        "\ufeffab\u200bcd",
        "ab\u2013cd",
        "{0xab, 0xcd};",
        "[0xAB,0xCD,]",
        "[ab, cd]",
        r"\xab\xcd",
        r"\xabcd",
        r'b"\xab\xcd"',
        '"\\xab" \\\n "\\xcd";',
        "0xabcd",
        "0XABCD",
        "0xab0xcd",
        "0xab_cd",
        "0xabcdULL",
        "16'hab_cd",
        '"abcd"',
        "key = abcd",
        "iv: abcd",
        "# my key\nabcd # the end\n",
        "/* k0 = 0x11 */ static const uint8_t key[2] = {\n 0xab, // 0x22\n 0xcd /* face */\n};",
        "#include <stdint.h>\nconst uint8_t face[] PROGMEM = {0xabu, 0xcd// 00\n};",
        "#define KEY {0xab, 0xcd}",
        "unsigned char a_bin[] = {\n  0xab, 0xcd\n};\nunsigned int a_bin_len = 2;\n",
        "let key: [u8; 2] = [0xab_u8, 0xcd];",
        "vec![0xab, 0xcd]",
        "byte[] key = new byte[] {(byte) 0xab, (byte) 0xcd};",
        "key := []byte{0xab, 0xcd}",
        "secret = bytes.fromhex('abcd')",
        "const k = new Uint8Array([0xab, 0xcd]);",
        "Buffer.from('abcd', 'hex')",
    ],
)
def test_hex_as_people_paste_it(text):
    assert parse_hex(text) == b"\xab\xcd"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0x1, 0x2", "0102"),
        (r"\x1\x2", "0102"),
        ("{0xab, 0, 0x0}", "ab0000"),
        ("1a1918 121110 0a0908 020100", "1a19181211100a0908020100"),
        ("{0x03020100, 0x0b0a0908}", "030201000b0a0908"),
        ("0005", "0005"),
        ("4100", "4100"),
        ("0x0000", "0000"),
        ("10, 20", "1020"),
        ("[00, 10]", "0010"),
        ("000102030405060\n708090a0b0c0d0e\n0f\n", "000102030405060708090a0b0c0d0e0f"),
        ("", ""),
        (" \n", ""),
    ],
)
def test_hex_keeps_every_byte_in_order(text, expected):
    assert parse_hex(text).hex() == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("32f", "odd number"),
        ("0x32f", "odd number"),
        ("1 2", "odd number"),
        ("1\n2\n", "odd number"),
        ("ab c de f", "position 4"),
        ("hello", "'h' at position 1"),
        ("ab\ncg", "'g' at line 2, position 2"),
        ("/* note */ abz", "'z' at position 14"),
        ("ab\0", "U+0000 at position 3"),
        ("ab\ud83d", "U+D83D at position 3"),
        ("\uff11\uff12", "position 1"),
        ("ab/* cd", "'/' at position 3"),
        ("ab//cd", "'/' at position 3"),
        ("deadbeef=", "'=' at position 9"),
        ("#abcd", "'#' at position 1"),
        ("0x", "'x' at position 2"),
        ("//8=", "no bytes"),
        ("{10, 20}", "decimal"),
        ("{0xab, 10}", "decimal"),
        (r'"\xabcd"', "escapes"),
        (r"\x01ab\x02", "escapes"),
        ("a[] = {0x01}; b[] = {0x02};", "'='"),
    ],
)
def test_bad_or_ambiguous_hex_is_explained(text, words):
    with pytest.raises(InputError) as caught:
        parse_hex(text, "iv")
    assert (caught.value.code, caught.value.field) == ("invalid_hex", "iv")
    assert words in caught.value.detail


def test_a_word_as_a_key_mentions_passphrases_and_is_not_quoted():
    with pytest.raises(InputError, match="passphrase") as caught:
        parse_hex("hello", "key")
    assert "hello" not in caught.value.detail


@seeded
@given(
    st.binary(max_size=40),
    st.sampled_from(["{:02x}", "{:02X}", "0x{:x}", "0x{:02X}", "\\x{:02x}"]),
    st.sampled_from(["", " ", ":", "-", ", ", "\r\n", "\u2003"]),
)
def test_any_bytes_survive_any_hex_style(data, style, separator):
    assert parse_hex(separator.join(map(style.format, data))) == data


@seeded
@given(st.binary(max_size=60), st.booleans(), st.booleans(), st.integers(1, 76))
def test_any_bytes_survive_any_base64_style(data, url, padded, width):
    text = (base64.urlsafe_b64encode if url else base64.b64encode)(data).decode()
    lines = textwrap.wrap(text if padded else text.rstrip("="), width)
    assert parse("\r\n".join(lines) + "\n", "base64") == data


@pytest.mark.parametrize("text", ["aGk!", "aGk=aGk=", "aGVsb", "====", "aé"])
def test_bad_base64_is_refused(text):
    with pytest.raises(InputError) as caught:
        parse(text, "base64")
    assert caught.value.code == "invalid_base64"


@seeded
@given(st.text("0xXabgh19\\/*#=_'\"{}[](),; \n\ud800"), st.sampled_from(["hex", "base64", "utf8"]))
def test_any_text_gives_bytes_or_an_input_error(text, encoding):
    try:
        outcome = parse(text, encoding)
    except InputError as error:
        outcome = error.detail.encode()
    assert isinstance(outcome, bytes)


@pytest.mark.parametrize(
    ("text", "expected"), [("é", "c3a9"), ("e\u0301", "65cc81"), (" a\r\n", "20610d0a")]
)
def test_text_is_utf8_and_untouched(text, expected):
    assert parse(text, "utf8").hex() == expected


@pytest.mark.parametrize("end", ["", "\n", "\r\n", "\r", "\r\n\r\n"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be"])
def test_key_files_as_editors_save_them(codec, mark, end):
    assert parse_hex(file_text(f"{mark}00aBcd00{end}".encode(codec))).hex() == "00abcd00"


def test_a_comment_in_an_old_code_page_does_no_harm():
    assert parse_hex(file_text("# clé\rabcd\r".encode("cp1252"))) == b"\xab\xcd"


def test_bytes_that_are_not_text_turn_to_hex_unless_text_was_asked_for():
    text, encoding, warnings = render(b"\xff\x00", None)
    assert (text, encoding, [each.code for each in warnings]) == ("ff00", "hex", ["not_text"])
    with pytest.raises(InputError, match="not UTF-8"):
        render(b"\xff", "utf8")
