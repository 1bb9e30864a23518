"""`POST /batch`."""

import pytest

from speckbox.api.limits import MAX_BATCH_ITEMS
from speckbox.api.schemas import DirectedRequest
from speckbox.messages.plan import make_plan
from speckbox_model import reference
from tests.server.support import HELLO_HEX, IV, KEY, PAPER, SONNET, SONNET_HEX

FIELDS = {"key": KEY.hex(), "iv": IV.hex()}
HELLO = FIELDS | {"data": "hello"}


def batch(client, items):
    return client.post("/api/v1/batch", json={"items": items})


def test_each_item_has_its_own_reply_or_problem_in_order(client):
    items = [
        HELLO,
        HELLO | {"key": "00"},
        PAPER | {"data": SONNET_HEX, "direction": "decrypt"},
        HELLO | {"byteorder": "big"},
        FIELDS | {"data": "00", "mode": "eax", "tag": IV.hex(), "direction": "decrypt"},
        FIELDS,
        "hello",
        HELLO | {"data": 5},
        HELLO,
    ]
    results = batch(client, items).json()["results"]
    assert [each.get("data") or (each["code"], each["field"]) for each in results] == [
        HELLO_HEX,
        ("wrong_length", "key"),
        SONNET,
        ("unknown_field", "byteorder"),
        ("bad_tag", "tag"),
        ("missing_field", "data"),
        ("invalid_value", None),
        ("invalid_value", "data"),
        HELLO_HEX,
    ]


@pytest.mark.parametrize("item", [HELLO, HELLO | {"mode": "gcm2"}, HELLO | {"iv": "0g"}])
def test_an_item_is_answered_as_its_own_request_would_be(client, item):
    (result,) = batch(client, [item]).json()["results"]
    alone = client.post("/api/v1/encrypt", json=item).json()
    changing = {"timing": None, "device": None}
    assert (result.keys(), result | changing) == (alone.keys(), alone | changing)


def test_a_full_batch_with_every_field_is_a_transaction_an_item(client):
    nulls = dict.fromkeys(DirectedRequest.model_fields)
    items = [nulls | {"key": KEY.hex(), "data": f"{n}"} for n in range(MAX_BATCH_ITEMS)]
    before = client.get("/api/v1/device").json()["transactions"]
    results = batch(client, items).json()["results"]
    assert client.get("/api/v1/device").json()["transactions"] == before + MAX_BATCH_ITEMS
    assert len({each["iv"] for each in results}) == MAX_BATCH_ITEMS
    for number, each in enumerate(results):
        setup = make_plan({"key": KEY, "iv": each["iv"]}, decrypt=False).setup
        assert each["data"] == reference.run(setup, b"%d" % number).data.hex()


def test_the_number_of_items(client):
    assert batch(client, []).json() == {"results": []}
    refused = batch(client, [HELLO] * (MAX_BATCH_ITEMS + 1)).json()
    assert (refused["status"], refused["field"]) == (422, "items")
    assert f"Give at most {MAX_BATCH_ITEMS} items" in refused["detail"]
