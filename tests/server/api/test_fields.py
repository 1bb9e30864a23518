import base64


def read(client, **fields):
    body = {name: {"text": text, "encoding": kind} for name, (text, kind) in fields.items()}
    return client.post("/api/v1/parse", json={"fields": body}).json()["fields"]


def test_each_field_is_read_by_itself(client):
    key_file = base64.b64encode("AB:cd\r\n".encode("utf-16")).decode()
    got = read(
        client,
        key=(key_file, "key_file"),
        iv=("32f", "hex"),
        aad=("{0x1, 0x2};", "hex"),
        data=("é" * 100, "utf8"),
    )
    assert got["key"] == {"length": 2, "hex": "abcd", "form": "hex", "error": None}
    assert got["aad"]["hex"] == "0102"
    assert [got[name]["form"] for name in ("aad", "data", "iv")] == ["C array", "text", None]
    assert (got["data"]["length"], got["data"]["hex"]) == (200, "c3a9" * 32)
    assert got["iv"]["error"]["code"] == "invalid_hex"


def test_a_fault_deep_in_the_body_is_named(client):
    body = {"fields": {"key": {"text": "00", "encoding": "octal"}}}
    problem = client.post("/api/v1/parse", json=body).json()
    assert (problem["code"], problem["field"]) == ("invalid_value", "fields.key.encoding")
    assert "utf8, hex, base64, key_file" in problem["detail"]
