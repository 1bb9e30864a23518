"""The REST API, on the simulated board."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from speckbox.api.limits import MAX_BODY_BYTES
from speckbox.messages.plan import make_plan
from speckbox_model import reference
from speckbox_model.catalog import CATALOG
from tests.server.support import HELLO_HEX, IV, KEY, PAPER, SONNET, SONNET_HEX

PLAIN = {"key": KEY.hex(), "iv": IV.hex()}
JSON = {"Content-Type": "application/json"}


def post(client, route, **body):
    # Not httpx's `json=`, which cannot write a lone surrogate.
    return client.post(f"/api/v1/{route}", content=json.dumps(body), headers=JSON)


def problem(response):
    assert response.headers["content-type"] == "application/problem+json"
    body = response.json()
    assert body["status"] == response.status_code
    assert body["detail"]
    return response.status_code, body["code"], body["field"]


def test_the_papers_sonnet(client):
    reply = post(client, "encrypt", **PAPER, data=SONNET).json()
    assert reply.pop("device")["kind"] == "simulator"
    assert set(reply.pop("timing")) == {"queue_ms", "board_ms", "total_ms"}
    assert [warning["code"] for warning in reply.pop("warnings")] == ["no_integrity"]
    assert reply == {
        "data": SONNET_HEX,
        "output_encoding": "hex",
        "iv": PAPER["iv"],
        "salt": None,
        "tag": None,
        "cipher": "speck48-96",
        "mode": "ofb",
        "byte_order": "big",
        "counter": None,
        "padding": "none",
        "tag_bytes": None,
        "counter_bytes": None,
        "counter_offset": None,
    }
    reply = post(client, "decrypt", **PAPER, data=SONNET_HEX).json()
    assert (reply["data"], reply["output_encoding"]) == (SONNET, "utf8")


def test_the_papers_key_in_its_own_tools_order(client):
    settings = PAPER | {"byte_order": "BIG-K0-FIRST", "key": "020100 0a0908 121110 1a1918"}
    assert post(client, "encrypt", **settings, data=SONNET).json()["data"] == SONNET_HEX


@pytest.mark.parametrize("text", ["", "seven b", "12345é😀", " a\r\n\0", "\ufeff<img src=x>"])
def test_text_comes_back_exactly(client, text):
    sealed = post(client, "encrypt", **PAPER, data=text).json()["data"]
    assert len(sealed) == 2 * len(text.encode())
    assert post(client, "decrypt", **PAPER, data=sealed).json()["data"] == text


def test_encodings_are_chosen_freely(client):
    reply = post(client, "encrypt", **PLAIN, data="aGVsbG8", input_encoding="base64")
    assert reply.json()["data"] == HELLO_HEX
    reply = post(client, "decrypt", **PLAIN, data=HELLO_HEX, output_encoding="base64")
    assert reply.json()["data"] == "aGVsbG8="


def test_no_iv_twice(client):
    first, second = (post(client, "encrypt", key=KEY.hex(), data="hi").json() for _ in range(2))
    assert first["iv"] != second["iv"]
    opened = post(client, "decrypt", key=KEY.hex(), iv=first["iv"], data=first["data"])
    assert opened.json()["data"] == "hi"


def test_a_wrong_key_gives_hex_and_a_warning(client):
    wrong = PAPER | {"key": "00" * 12, "data": SONNET_HEX}
    reply = post(client, "decrypt", **wrong).json()
    assert (reply["output_encoding"], len(reply["data"])) == ("hex", len(SONNET_HEX))
    assert [warning["code"] for warning in reply["warnings"]] == ["not_text", "no_integrity"]
    strict = post(client, "decrypt", **wrong, output_encoding="utf8")
    assert problem(strict) == (422, "not_text", "output_encoding")


def test_eax_returns_its_tag_apart_and_refuses_a_change(client):
    settings = PLAIN | {"mode": "eax", "aad": "c0de"}
    sealed = post(client, "encrypt", **settings, data="PAY 100").json()
    expected = reference.run(make_plan(settings, decrypt=False).setup, b"PAY 100")
    assert (sealed["data"], sealed["tag"]) == (expected.data.hex(), expected.tag.hex())
    settings["tag"] = sealed["tag"]
    assert post(client, "decrypt", **settings, data=sealed["data"]).json()["data"] == "PAY 100"
    forged = post(client, "decrypt", **settings, data=f"{int(sealed['data'], 16) ^ 8 << 16:014x}")
    assert problem(forged) == (422, "bad_tag", "tag")
    assert "PAY" not in forged.text


def test_concurrent_callers_never_mix(client):
    bodies = [PLAIN | {"key": f"{n:032x}", "data": "x" * 7 * n} for n in range(50)]
    with ThreadPoolExecutor(50) as pool:
        replies = list(pool.map(lambda body: post(client, "encrypt", **body).json(), bodies))
    for body, reply in zip(bodies, replies, strict=True):
        data = body.pop("data").encode()
        assert reply["data"] == reference.run(make_plan(body, decrypt=False).setup, data).data.hex()


@pytest.mark.parametrize(
    ("change", "code", "field"),
    [
        ({"byteorder": "big"}, "unknown_field", "byteorder"),
        ({"mode": "my secret"}, "invalid_value", "mode"),
        ({"mode": ["my secret"]}, "invalid_value", "mode"),
        ({"input_encoding": "raw"}, "invalid_value", "input_encoding"),
        ({"cipher": "my secret"}, "unknown_cipher", "cipher"),
        ({"key": 12}, "invalid_value", "key"),
        ({"data": None}, "invalid_value", "data"),
        ({"key": "my secret"}, "invalid_hex", "key"),
        ({"key": KEY.hex()[:-2]}, "wrong_length", "key"),
        ({"input_encoding": "hex"}, "invalid_hex", "data"),
        ({"counter": "little"}, "unused_field", "counter"),
        ({"mode": "cbc", "padding": "none"}, "partial_block", "data"),
        ({"data": "my secret \ud83d"}, "invalid_text", "data"),
    ],
)
def test_bad_input_is_named_and_not_quoted(client, change, code, field):
    response = post(client, "encrypt", **PLAIN | {"data": "my secret"} | change)
    assert problem(response) == (422, code, field)
    assert "secret" not in response.text
    assert KEY.hex()[:8] not in response.text


@pytest.mark.parametrize("name", ["key", "iv", "cipher", "mode", "aad", "\ud83d"], ids=ascii)
def test_a_lone_surrogate_anywhere_is_bad_input(client, name):
    assert problem(post(client, "encrypt", **PLAIN | {"data": "", name: "\ud83d"}))[0] == 422


def test_a_misspelt_field_is_reported_before_the_missing_one(client):
    assert "Did you mean key?" in post(client, "encrypt", kye="00", data="").json()["detail"]
    assert problem(post(client, "encrypt", data="")) == (422, "missing_field", "key")


@pytest.mark.parametrize(
    "content",
    [b"", b"{", b"[]", b"null", b'"a"', b'{"data": "\xff"}', b"[" * 100_000, b"1" * 5000],
    ids=lambda content: ascii(content[:12]),
)
def test_a_body_that_is_no_json_object(client, content):
    response = client.post("/api/v1/encrypt", content=content, headers=JSON)
    assert problem(response) == (422, "invalid_json", None)


def test_a_form_post_is_told_the_content_type(client):
    response = client.post("/api/v1/encrypt", data=PLAIN | {"data": ""})
    assert problem(response) == (422, "invalid_json", None)
    assert "Content-Type" in response.json()["detail"]


@pytest.mark.parametrize("declared", [True, False])
def test_a_body_over_the_limit(client, declared):
    body = b" " * (MAX_BODY_BYTES + 1)
    response = client.post("/api/v1/encrypt", content=body if declared else [body], headers=JSON)
    assert problem(response) == (413, "too_large", None)


def test_wrong_routes_and_methods_are_problems_too(client):
    assert problem(client.get("/api/v1/nothing")) == (404, "not_found", None)
    assert problem(client.post("/api/v1/nothing")) == (404, "not_found", None)
    assert problem(client.get("/api/v1/encrypt")) == (405, "method_not_allowed", None)


def test_ciphers_are_the_catalogs(client):
    ciphers = {cipher["id"]: cipher for cipher in client.get("/api/v1/ciphers").json()}
    assert list(ciphers) == list(CATALOG)
    details = {id_: cipher.pop("mode_details") for id_, cipher in ciphers.items()}
    fields = ("name", "iv", "tag_bytes", "has_counter", "default_padding")
    assert [tuple(map(mode.get, fields)) for mode in details["aes128"]] == [
        ("ofb", "block", 0, False, "none"),
        ("ctr", "block", 0, True, "none"),
        ("cfb", "block", 0, False, "none"),
        ("cbc", "block", 0, False, "pkcs7"),
        ("ecb", "none", 0, False, "pkcs7"),
        ("eax", "any", 16, False, "none"),
        ("gcm", "any", 16, False, "none"),
        ("ccm", "any", 16, False, "none"),
        ("cfb8", "block", 0, False, "none"),
    ]
    ccm = details["aes128"][7]
    assert (ccm["iv_bytes"], ccm["iv_sizes"]) == (12, [7, 8, 9, 10, 11, 12, 13])
    assert (ccm["tag_sizes"], ccm["available"]) == ([4, 6, 8, 10, 12, 14, 16], True)
    assert ciphers["speck64-128"]["mac_sizes"] == [4, 5, 6, 7, 8]
    assert ciphers["speck48-96"] == {
        "id": "speck48-96",
        "name": "SPECK48/96",
        "block_bits": 48,
        "block_bytes": 6,
        "key_bits": 96,
        "tag_sizes": [],
        "mac_sizes": [],
        "key_bytes": 12,
        "key_sizes": [12],
        "iv_bytes": 6,
        "tag_bytes": 0,
        "rounds": 23,
        "family": "speck",
        "caution": None,
        "envelopes": False,
        "modes": ["ofb", "ctr", "cfb", "cbc", "ecb", "cfb8"],
        "byte_orders": ["little", "big", "big-k0-first"],
        "available": True,
    }


def test_device_and_health_after_a_reset(client):
    device = client.post("/api/v1/device/reset").json()
    assert (device["kind"], device["state"]) == ("simulator", "ready")
    assert all(device[name] for name in ("board", "port", "baud", "clock_hz", "build_id"))
    assert client.get("/api/v1/device").json() == device
    assert client.get("/api/v1/health").json() == {"status": "ok"}
