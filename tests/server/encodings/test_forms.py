"""Dumps and literals: each is read whole, or refused with its cause."""

import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speckbox import InputError
from speckbox.encodings import parse_hex, read
from speckbox.messages.plan import make_plan

ROW = "00 11 22 33 44 55 66 77  88 99 aa bb cc dd ee ff"
ROW_HEX = ROW.replace(" ", "")


@pytest.mark.parametrize(
    ("text", "expected", "form"),
    [
        ("0000 c41f", "0000c41f", "hex"),
        ("0000 0001\n0002 0003", "0000000100020003", "hex"),
        ("1a1910 12 11", "1a19101211", "hex"),
        ("00:11 22:33", "00112233", "hex"),
        ("- ab\n- cd", "abcd", "hex"),
        ("0x0011 2233", "00112233", "hex with 0x"),
        ("{-0x3c, 0x1f}", "c41f", "C array"),
        ("val k = byteArrayOf(-0x80, 0xc4.toByte())", "80c4", "array"),
        (".key = {0xab, 0xcd},", "abcd", "C array"),
        ("uint8_t key[2] {0xab, 0xcd};", "abcd", "C array"),
        ("std::array<uint8_t, 2> k{{0xab, 0xcd}};", "abcd", "C array"),
        ("uint8_t k[2] __attribute__((aligned(4))) = {0xab, 0xcd};", "abcd", "C array"),
        ("uint8_t k[2][2] = {{0x1, 0x2}, {0x3, 0x4}};", "01020304", "C array"),
        ("uint32_t k[] = {0x3020100, 0x1};", "0302010000000001", "C array"),
        ("uint8_t iv[16] = {0};", "00" * 16, "C array of zeros"),
        ("uint32_t iv[2] = {};", "00" * 8, "C array of zeros"),
        ("uint8_t iv[0x10] = {0};", "00" * 16, "C array of zeros"),
        ("uint32_t k = 0x1f;", "0000001f", "hex with 0x"),
        ('char *k = "0xabcd";', "abcd", "hex with 0x"),
        ('const char *hex = "abcd";', "abcd", "hex"),
        ("$1 = {0xc4, 0xa}", "c40a", "C array"),
        (r"{0xc4, '\x0a'}", "c40a", "C array"),
        ("unsigned char A[] = {0xab};\nunsigned int A_LEN = 1;", "ab", "C array"),
        ("Plaintext: c41f 0a9e", "c41f0a9e", "hex"),
        ("AD = C41F", "c41f", "hex"),
        ('"key": "c41f",', "c41f", "hex"),
        ("ffffff80 ffffffff 00", "ffffff80ffffffff00", "hex"),
        ("uint32_t k = 0xc41f'0a9e;", "c41f0a9e", "hex with 0x"),
        ('let k: [u8; 2] = hex!("c41f");', "c41f", "hex"),
        ("{0000}", "0000", "hex"),
        ("0000 | 0001 | 0002", "000000010002", "hex"),
        ("00000000  00000001 // two words", "0000000000000001", "hex"),
        ("0b10100000", "0b10100000", "hex"),
        ("0000 | c4 1f", "c41f", "hex dump"),
        ("0000   c4 1f", "c41f", "hex dump"),
        ("# key\r\n0000\u00a0\u00a0 c4 1f\r\n0002\u00a0\u00a0 0a\r\n", "c41f0a", "hex dump"),
        ("00: c4 1f\n02: 0a 9e", "c41f0a9e", "hex dump"),
        ("0000 - 63 61 66 65 20 61 62 20-23 20   cafe ab # ", "63616665206162202320", "hex dump"),
        ("\t0x0000:  c41f", "c41f", "tcpdump dump"),
        ("0x2000 <key>: 0xc4 0x1f\n0x2002 <key+2>:\t0x0a", "c41f0a", "gdb dump"),
        ("00000000: 6361 6665  cafe", "63616665", "xxd dump"),
        ("```\n00000000: 2f2a 61    /*a\n```", "2f2a61", "xxd dump"),
        ("00000000  61 62     |ab|\n00000002\n", "6162", "hexdump -C dump"),
        (f'00000000  {ROW}  |.."3DUfw........|\n*\n00000030', ROW_HEX * 3, "hexdump -C dump"),
        ("0000000 63 61 66 65      >cafe<\n0000004", "63616665", "od dump"),
        ("32'h1f", "0000001f", "Verilog literal"),
        ("32'h c41f_0a9e", "c41f0a9e", "Verilog literal"),
        ("localparam [23:0] K = {8'h1, 16'habc}; // key", "010abc", "Verilog literal"),
        ('X"C41F_0A9E"', "c41f0a9e", "VHDL literal"),
        ('constant K : unsigned(15 downto 0) := x"ab" & x"cd"; -- face', "abcd", "VHDL literal"),
        (r"b'\xc4\x1f\nA'", "c41f0a41", "Python bytes"),
        ("key = bytearray(b'\\xabcd # /*')  # a remark", "ab63642023202f2a", "Python bytes"),
        (r'char k[3] = "\xab\xcd";', "abcd", "\\x escapes"),
    ],
)
def test_a_form_is_read_and_named(text, expected, form):
    assert read(text, "hex") == (bytes.fromhex(expected), form)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("31, -60, 10, -98", "decimal"),
        ("31, 196, 10", "decimal"),
        ("[31 60 10]", "decimal"),
        ("bytes(16)", "a size, but no bytes"),
        ("new Uint8Array(0x10)", "a size, but no bytes"),
        ("new byte[16]", "a size, but no bytes"),
        ("uint8_t k[0x10] = {0x01};", "16 values, but has 1"),
        ('uint8_t k[16] = "0123456789abcdef";', "characters"),
        ('key := []byte("cafe")', "characters"),
        ("{0x11-0x11}", "'-' at position 6"),
        ("uint8_t k[] = {01, 10};", "decimal"),
        ("0xc4, 0b1010", "binary"),
        ("0b1010_0000", "binary"),
        ("0x03020100, 0x0", "another width"),
        ("65 ffffffb7", "negative int"),
        ("FFFFFFC4 1F", "negative int"),
        ("[0000] c4 1f", "offset"),
        ("c41f0a9e (32)", "count"),
        ("(c41f)16", "base"),
        ('{"ab": "c41f"}', "label"),
        ("0x20000004 c4 1f", "offset"),
        ("          00 01\n00000000  c4 1f", "below other text"),
        ("0x2000 <key>:\t10\t20", "single bytes"),
        ("00000000:     1fc4    ..", "single bytes"),
        ('let k = hex::decode("c41f");', "without the code"),
        ("{0b10101010, 0b00001111}", "binary"),
        ("uint8_t m[16] = {0x12, 0x23};", "16 values, but has 2"),
        ("let k: [u8; 3] = [0x12, 0x23];", "3 values, but has 2"),
        ("unsigned char a[] = {0xab};\nunsigned int a_len = 2;", "2 values, but has 1"),
        ("uint8_t iv[SIZE] = {0};", "size in bytes is not stated"),
        ("uint8_t iv[999999999] = {0};", "MiB"),
        ("[0x00; 16]", "repeats"),
        ("[0xab; 0x10]", "repeats"),
        ("{0x01,\n#ifdef A\n0x02,\n#endif\n}", "preprocessor condition at line 2"),
        ("{0x01,\n# ifdef A\n0x02,\n# endif\n}", "preprocessor condition"),
        ("{0x01, 0x0203}", "another width"),
        ("uint8_t k[] = {0x0102};", "8 bits"),
        ("{0x10 | 0x01, 0x02}", "'|' at position 7"),
        ("{0x10-0x01, 0x02}", "'-' at position 6"),
        ("{0x01, 0x0 2}", "position 12"),
        ("db 0x12, 0x34", "no 0x at position 1"),
        ("ab cd\nkey = 0x12", "position"),
        ("ab ... cd", "left out"),
        ("ab -- face", "comment"),
        (":0400000001020304F2", "Intel HEX"),
        ("Buffer.from('abcd')", "'hex'"),
        ("0000 c4 1f", "offset"),
        ("ad: 0011", "label"),
        ("0000000 6163 6566\n0000004", "single bytes"),
        ("000000 6163 6566\n000004", "single bytes"),
        ("00000000: 65666163  cafe", "single bytes"),
        ("0x2000 <key>: 0x03020100", "single bytes"),
        ("00000000: 6361 6665  cafd", "does not match"),
        ("0000   c4 1f\n0010   0a", "offset that does not follow"),
        ("0000   c4 1f\n*\n", "hides its length"),
        ("0000   c4 1f\n*\nfffffff0", "MiB"),
        ("0000   c4 1f\nand so on", "no row"),
        ("8'h1ff", "3 digits"),
        ("{4'ha, 4'hb}", "whole bytes"),
        ("16'd123", "not in hex"),
        ("{2{8'hab}}", "position"),
        ('X"C41"', "odd number"),
        ("b'abcd'", "remove the b"),
        (r"b'\xc4\x1", "position 7"),
        (r'"\xab-\xcd"', "plain character"),
    ],
)
def test_what_is_ambiguous_or_broken_is_refused(text, words):
    with pytest.raises(InputError) as caught:
        parse_hex(text)
    assert caught.value.code == "invalid_hex"
    assert words in caught.value.detail


@settings(derandomize=True, deadline=None)
@given(st.binary(max_size=40))
def test_any_repr_is_read_as_python_reads_it(data):
    assert parse_hex(repr(b"\0" + data)) == b"\0" + data


def test_armour():
    block = "-----BEGIN AES KEY-----\r\nq83v\r\nAQ==\r\n-----END AES KEY-----\r\n"
    assert read(block, "base64") == (bytes.fromhex("abcdef01"), "base64 in armour")
    for broken in (block[:30], block[25:], block * 2, f"Here\n{block}"):
        with pytest.raises(InputError, match="armour"):
            read(broken, "base64")


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("q83vASNFZ4mrze8BI0VniQ==", "16 bytes in base64: for those very bytes, set key_encoding"),
        ("q83vASNFZ4mrze8BI0VniQ", "16 bytes in base64"),
        ("YELLOW SUBMARINE", "16 bytes of text: for those very bytes, set key_encoding to utf8"),
        ("0123456789abcdef", "meant as text, set key_encoding to utf8"),
        ("{0x01, 0x0g, 0x03}", "'g' at position 11"),
        ("uint8_t k[] = {0x01, Ox02};", "'O' at position 22"),
        ("000102030405060708090a0b0c0dOe0f", "'O' at position 29"),
    ],
)
def test_a_key_that_is_not_hex_gets_advice_that_gives_its_bytes(key, words):
    with pytest.raises(InputError) as caught:
        make_plan({"key": key}, decrypt=False)
    assert words in caught.value.detail
    assert "passphrase" not in caught.value.detail


@pytest.mark.parametrize("unit", ["ab:", "ab ", "0xab, ", "\\xab", "8'hab,", "ab /**/"])
def test_memory_is_a_small_multiple_of_the_text(unit):
    text = unit * 20_000
    parse_hex(unit)
    tracemalloc.start()
    try:
        assert parse_hex(text) == b"\xab" * 20_000
        assert tracemalloc.get_traced_memory()[1] < 16 * len(text)
    finally:
        tracemalloc.stop()
