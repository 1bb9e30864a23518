import re
import shutil
import subprocess

import pytest

from tests.server.support import IV, KEY, PAPER
from tests.server.vectors.support import outcomes

TEXT = "Rough winds do shake the darling buds of May"
MESSAGE = {"key": KEY.hex(), "iv": IV.hex(), "data": TEXT}
#: The designers' vector for SPECK48/96.
BLOCK = {**PAPER, "iv": None, "data": "6d2073696874", "input_encoding": "hex"}


def post(client, route, body):
    reply = client.post(f"/api/v1/{route}", json=body)
    assert reply.status_code == 200, reply.text
    return reply.json()


def xor(left, right):
    return bytes(a ^ b for a, b in zip(*map(bytes.fromhex, (left, right)), strict=False)).hex()


@pytest.mark.parametrize("mode", ["ofb", "ctr", "cfb", "cbc", "ecb", "eax"])
def test_blocks_are_the_message_and_their_cipher_inputs_are_true(client, board, mode):
    body = {**MESSAGE, "mode": mode, "byte_order": "big"} | ({"iv": None} if mode == "ecb" else {})
    sealed, inside = post(client, "encrypt", body), post(client, "inside/blocks", body)
    blocks = inside["blocks"]
    assert "".join(block["ciphertext"] for block in blocks) == sealed["data"]
    plaintext = bytes.fromhex("".join(block["plaintext"] for block in blocks))
    assert plaintext == TEXT.encode() + b"\4" * inside["padding_bytes"]
    for block in blocks:
        taken = bytes.fromhex(block["cipher_input"])
        out = board.encrypt(taken, key=KEY, mode="ecb", padding="none", byte_order="big").data
        assert out.hex().startswith(block["keystream"] or block["ciphertext"])

    body |= {"direction": "decrypt", "data": sealed["data"], "tag": sealed["tag"]}
    for block, back in zip(blocks, post(client, "inside/blocks", body)["blocks"], strict=True):
        inverse = {} if block["keystream"] else {"cipher_input": block["ciphertext"]}
        assert back == block | inverse


def test_a_failed_tag_shows_no_blocks(client):
    body = {**MESSAGE, "mode": "eax", "direction": "decrypt", "data": "00", "tag": "00" * 16}
    assert client.post("/api/v1/inside/blocks", json=body).json()["code"] == "bad_tag"


def test_cost_counts_a_cycle_a_round_and_the_frames(client):
    short, long = (
        post(client, "inside/blocks", {**MESSAGE, "data": "x" * n})["cost"] for n in (16, 160)
    )
    assert (long["cipher_calls"], long["cycles_per_call"]) == (10, 32)
    for direction in ("bytes_sent", "bytes_received"):
        assert long[direction] - short[direction] == 144


def test_times_are_those_of_a_board_at_24_mhz_and_3_mbaud(client):
    cost = post(client, "inside/blocks", {**MESSAGE, "data": "x" * 2400})["cost"]
    assert cost["cipher_ms"] == pytest.approx(0.2)
    assert cost["wire_ms"] == pytest.approx(cost["bytes_sent"] / 300)


def test_rounds_end_in_the_designers_ciphertext_and_run_back(client):
    trace = post(client, "inside/rounds", {**BLOCK, "bit": 47})
    rounds = trace["rounds"]
    assert (trace["confirmed"], trace["board_output"]) == (True, "735e10b6445d")
    assert (len(rounds), rounds[1]["key"], rounds[-1]["state"]) == (
        24,
        "020100",
        ["735e10", "b6445d"],
    )
    assert rounds[0]["difference"] == "800000000000"
    flipped = post(client, "inside/rounds", {**BLOCK, "data": "ed2073696874"})["board_output"]
    assert rounds[-1]["difference"] == xor(flipped, "735e10b6445d")

    back = post(client, "inside/rounds", {**BLOCK, "data": "735e10b6445d", "direction": "decrypt"})
    assert [each["state"] for each in back["rounds"]] == [each["state"] for each in rounds[::-1]]
    assert back["confirmed"]


@pytest.mark.parametrize("order", ["little", "big", "big-k0-first"])
def test_key_bit_0_is_the_lowest_of_k0_in_every_byte_order(client, order):
    trace = post(client, "inside/rounds", {**BLOCK, "byte_order": order, "flip": "key"})
    assert [each["difference"] for each in trace["rounds"][:2]] == ["0" * 12, "000001000001"]
    assert trace["confirmed"]


@pytest.mark.parametrize(
    ("route", "fields", "field"),
    [
        ("rounds", {"bit": 48}, "bit"),
        ("rounds", {"data": "00"}, "data"),
        ("rounds", {"mode": "ofb"}, "mode"),
        ("vectors", {"count": 0}, "count"),
        ("vectors", {"data": "00" * 5000}, "data"),
    ],
)
def test_bad_input_names_its_field(client, route, fields, field):
    reply = client.post(f"/api/v1/inside/{route}", json={**BLOCK, **fields})
    assert (reply.status_code, reply.json()["field"]) == (422, field)


@pytest.mark.parametrize(
    "fields",
    [
        {"mode": "ctr", "counter": "little"},
        {"mode": "cbc", "padding": "zero"},
        {"mode": "ecb", "padding": "none", "iv": None, "data": "x" * 16},
        {"mode": "eax", "aad": "0102"},
        {"mode": "ctr", "counter_bytes": 2, "counter_offset": 3, "byte_order": "big"},
        {"mode": "cfb8", "padding": "iso7816"},
        {"mode": "gcm", "tag_bytes": 12},
        {"mode": "ccm", "tag_bytes": 4, "iv": "00" * 13, "aad": "00", "data": "\0"},
        {"cipher": "ascon-aead128", "tag_bytes": 8},
        {"cipher": "salsa20", "iv": None},
        {"direction": "decrypt", "data": "0102", "padding": "zero"},
    ],
)
@pytest.mark.parametrize("format", ["jsonl", "rsp"])
def test_exported_vectors_verify(client, board, fields, format):
    file = post(client, "inside/vectors", {**MESSAGE, **fields, "format": format})
    assert file["filename"].endswith(f".{format}")
    assert len(set(re.findall(r"(?i)\bkey\W+(\w+)", file["text"]))) == 8
    assert outcomes(board, file["text"]) == {"passed": 8}


def export(client, folder, format):
    """Writes EAX cases, with empty fields among them, and gives the first one's ciphertext."""
    body = {**MESSAGE, "mode": "eax"}
    file = post(client, "inside/vectors", {**body, "format": format})
    (folder / file["filename"]).write_text(file["text"])
    return post(client, "encrypt", body)["data"], file["text"]


def run(folder, *command):
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_c_arrays_compile(client, tmp_path):
    ciphertext, _ = export(client, tmp_path, "c")
    (tmp_path / "main.c").write_text("""
        #include <stdio.h>
        #include "speck128-128-eax.h"
        int main(void) {
            const struct speck128_128_eax_vector *v = speck128_128_eax_vectors;
            for (size_t i = 0; i < v->ciphertext_len; i++) printf("%02x", v->ciphertext[i]);
        }
    """)
    run(tmp_path, "cc", "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", "main.c", "-omain")
    assert run(tmp_path, "./main") == ciphertext


@pytest.mark.skipif(not shutil.which("iverilog"), reason="needs Icarus Verilog")
def test_icarus_loads_the_memory_file_as_its_header_says(client, tmp_path):
    ciphertext, text = export(client, tmp_path, "readmemh")
    [declaration] = [line[3:] for line in text.splitlines() if line.startswith("// reg")]
    (tmp_path / "bench.v").write_text(f"""
        module bench;
          {declaration}
          integer at = 1, length;
          initial begin
            $readmemh("speck128-128-eax.mem", vectors);
            repeat (6 * vectors[0]) begin
              length = {{vectors[at], vectors[at + 1], vectors[at + 2], vectors[at + 3]}};
              at = at + 4;
              repeat (length) begin $write("%h", vectors[at]); at = at + 1; end
              $display;
            end
          end
        endmodule
    """)
    run(tmp_path, "iverilog", "bench.v")
    fields = run(tmp_path, "vvp", "a.out").splitlines()
    assert fields[:5] == [KEY.hex(), IV.hex(), "", TEXT.encode().hex(), ciphertext]
    assert (len(fields), len(bytes.fromhex(fields[-1]))) == (48, 16)
