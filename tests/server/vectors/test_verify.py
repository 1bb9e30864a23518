"""`speckbox verify`, and the files that it reads."""

import json

import pytest

from speckbox import InputError
from speckbox_model.known_answers import FILES
from tests.server.support import PAPER, SONNET, SONNET_HEX
from tests.server.vectors.support import outcomes, verdicts

CASE = PAPER | {"plaintext": SONNET.encode().hex(), "ciphertext": SONNET_HEX, "source": "é\u2028"}
#: The designers' vector for SPECK128/128 (Beaulieu et al., ePrint 2013/404).
BLOCK = {
    "mode": "ecb",
    "padding": "none",
    "byte_order": "big",
    "key": "0f0e0d0c0b0a09080706050403020100",
    "plaintext": "6c617669757165207469206564616d20",
    "ciphertext": "a65d9851797832657860fedf5c570d18",
}
#: RFC 4493's second example, cut as LoRaWAN cuts it.
MAC = {
    "cipher": "aes128",
    "mode": "cmac",
    "key": "2b7e151628aed2a6abf7158809cf4f3c",
    "plaintext": "6bc1bee22e409f96e93d7e117393172a",
    "tag_bytes": 4,
    "tag": "070a16b4",
}


def lines(*cases):
    return "".join(json.dumps(case, ensure_ascii=False) + "\n" for case in cases).encode()


def test_the_known_answers_of_the_catalog_are_vector_lines(cli):
    files = [file for file in FILES if file.parent.name in ("aes", "ascon")]
    assert cli("verify", *map(str, files)).stdout.endswith(b"total: 4 passed, 0 failed\n")


def test_right_answers_pass_however_the_file_was_saved(cli, tmp_path):
    text = lines(CASE, BLOCK).decode().replace("\n", "\r\n\r\n")
    (tmp_path / "a").write_bytes(f"# Known answers\r\n```\r\n{text}```".encode("utf-16"))
    (tmp_path / "b").write_bytes(b"\xef\xbb\xbf" + lines(CASE).upper().rstrip())
    result = cli("verify", "a", "b")
    assert result.returncode == 0
    assert result.stdout.decode().splitlines() == [
        "a: 2 passed, 0 failed",
        "b: 1 passed, 0 failed",
        "total: 3 passed, 0 failed",
    ]


def test_each_failure_names_file_line_and_direction(cli, tmp_path):
    wrong = CASE | {"ciphertext": SONNET_HEX[:-2] + "00"}
    (tmp_path / "a").write_bytes(lines(CASE) + b"\n" + lines(wrong) + b"{oops\n")
    result = cli("verify", "a")
    assert (result.returncode, result.stdout) == (1, b"a: 1 passed, 2 failed\n")
    assert "a:3: encrypt: ciphertext differs from the file's, first at byte 15" in result.stderr
    assert "a:3: decrypt: plaintext differs" in result.stderr
    assert "a:4: Not a case" in result.stderr


def test_unknown_ciphers_fail_unless_skipped_and_counted(cli):
    stdin = lines(CASE, CASE | {"cipher": "enigma", "rotors": "3"})
    refused = cli("verify", "-", stdin=stdin)
    assert (refused.returncode, "-:2: Unknown cipher" in refused.stderr) == (1, True)
    result = cli("verify", "--skip-unsupported", "-", stdin=stdin)
    assert result.returncode == 0
    assert result.stdout == b"-: 1 passed, 0 failed, 1 skipped as unsupported\n"


@pytest.mark.parametrize(("name", "words"), [("-", "No cases"), ("absent", "No such file")])
def test_nothing_to_check_is_a_failure(cli, name, words):
    result = cli("verify", name)
    assert (result.returncode, words in result.stderr) == (1, True)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (json.dumps(CASE | {"byteorder": "big"}), "Did you mean byte_order"),
        (json.dumps(CASE | {"ciphertext": None}), "Add the field ciphertext"),
        (json.dumps(CASE | {"iv": None}), "Give the IV"),
        (json.dumps(CASE | {"plaintext": 1234}), "as a JSON string"),
        (json.dumps(CASE | {"KEY": "00"}), "twice"),
        (json.dumps(MAC | {"tag": None}), "Add the field tag"),
        (json.dumps(MAC | {"tag_bytes": None}), "needs 16 bytes"),
        (json.dumps(MAC | {"iv": "00"}), "no use for iv"),
        (json.dumps(MAC | {"tag": "070a16b5"}), "MAC differs"),
    ],
)
def test_a_faulty_case_says_why(board, line, words):
    [verdict] = verdicts(board, line)
    assert (verdict.outcome, words in verdict.reasons[0]) == ("failed", True)


def test_a_line_may_be_a_mac_and_flags_fill_only_what_it_leaves_out(board):
    bare = MAC | {"cipher": None, "mode": None}
    assert outcomes(
        board, lines(MAC, bare, BLOCK | {"cipher": "speck128-128"}), "aes128", "cmac"
    ) == {"passed": 3}


@pytest.mark.parametrize("document", [CASE, [CASE]])
def test_plain_json_gets_one_message_with_the_conversion(board, document):
    with pytest.raises(InputError, match=r"not JSON Lines.*jq -c"):
        verdicts(board, json.dumps(document, indent=2))


def test_a_wrong_tag_fails_in_both_directions(board):
    options = {"key": BLOCK["key"], "iv": "00", "mode": "eax"}
    sealed = board.encrypt(b"\1", **options)
    case = options | {"plaintext": "01", "ciphertext": sealed.data.hex(), "tag": "00" * 16}
    [verdict] = verdicts(board, lines(case))
    assert [fault[:12] for fault in verdict.reasons] == ["encrypt: tag", "decrypt: The"]


def test_zero_padding_is_expected_back(board):
    options = {"key": BLOCK["key"], "mode": "ecb"}
    sealed = board.encrypt(b"\1" + bytes(15), **options, padding="none")
    case = options | {"padding": "zero", "plaintext": "01", "ciphertext": sealed.data.hex()}
    assert outcomes(board, lines(case)) == {"passed": 1}
