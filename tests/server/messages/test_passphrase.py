"""A passphrase in place of the key of a plain message."""

import re
from unittest.mock import Mock

import pytest

from speckbox import InputError
from speckbox.messages.passphrase import stretch
from speckbox.messages.plan import make_plan
from speckbox_model import reference
from tests.server.support import IV, KEY

SALT = bytes(range(32, 48))
#: From `openssl kdf -keylen 16 -kdfopt pass:café -kdfopt hexsalt:2021...2f -kdfopt n:65536
#: -kdfopt r:8 -kdfopt p:1 SCRYPT`.
CAFE_KEY = "cd7ed23cc39fb1cbd76e2c29b355927e"


def hello(key, iv):
    return reference.run(make_plan({"key": key, "iv": iv}, decrypt=False).setup, b"hello").data


@pytest.mark.parametrize("passphrase", ["caf\u00e9", "cafe\u0301"])
def test_the_key_is_plain_scrypt_of_the_composed_text(board, passphrase):
    result = board.encrypt("hello", passphrase=passphrase, salt=SALT, iv=IV)
    assert (result.data, result.salt) == (hello(CAFE_KEY, IV), SALT)


def test_the_api_draws_a_salt_and_takes_it_back(client):
    body = {"passphrase": "words", "data": "hello"}
    first, second = (client.post("/api/v1/encrypt", json=body).json() for _ in range(2))
    assert first["salt"] != second["salt"]
    body |= {name: first[name] for name in ("data", "iv", "salt")}
    assert client.post("/api/v1/decrypt", json=body).json()["data"] == "hello"


def test_the_command_tells_the_salt_and_warns_on_stderr(cli):
    result = cli("encrypt", "--iv", IV.hex(), stdin=b"hello", env={"SPECKBOX_PASSPHRASE": "words"})
    salt = bytes.fromhex(re.search(r"^salt: (\w+)$", result.stderr, re.MULTILINE)[1])
    assert result.stdout == hello(stretch(b"words", salt, 16), IV)
    assert "warning: This mode cannot tell" in result.stderr


@pytest.mark.parametrize(
    ("options", "code", "field"),
    [
        ({"passphrase": "hunter2", "key": KEY}, "unused_field", "passphrase"),
        ({"key": KEY, "salt": SALT}, "unused_field", "salt"),
        ({"passphrase": "hunter2"}, "missing_field", "salt"),
        ({"passphrase": "hunter2", "salt": SALT[1:]}, "wrong_length", "salt"),
        ({"passphrase": "", "salt": SALT}, "invalid_value", "passphrase"),
        ({"passphrase": b"hunter2", "salt": SALT}, "invalid_value", "passphrase"),
        ({"passphrase": "hunter2" * 147, "salt": SALT}, "wrong_length", "passphrase"),
        ({"passphrase": "hunter2\ud83d", "salt": SALT}, "invalid_text", "passphrase"),
    ],
)
def test_refusals_come_before_scrypt_and_quote_nothing(monkeypatch, options, code, field):
    monkeypatch.setattr("hashlib.scrypt", None)
    with pytest.raises(InputError) as caught:
        make_plan({"iv": IV, **options}, decrypt=True)
    assert (caught.value.code, caught.value.field) == (code, field)
    assert "hunter2" not in caught.value.detail


@pytest.mark.parametrize("failure", [MemoryError(), ValueError("malloc failure")])
def test_scrypt_out_of_memory_says_so(monkeypatch, client, failure):
    monkeypatch.setattr("hashlib.scrypt", Mock(side_effect=failure))
    with pytest.raises(InputError, match="scrypt needs 64 MiB"):
        stretch(b"words", SALT, 16)
    reply = client.post("/api/v1/encrypt", json={"passphrase": "words", "data": ""})
    assert (reply.status_code, reply.json()["code"]) == (503, "out_of_memory")
