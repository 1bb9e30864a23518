from speckbox.messages.padding import filler
from speckbox.messages.plan import make_plan
from speckbox_model import reference
from tests.server.support import IV, KEY

TEXT = b"Rough winds do shake the darling buds of May"
ASKED = {"key": KEY.hex(), "iv": IV.hex(), "data": TEXT.decode()}


def theirs(data=TEXT, **options):
    plan = make_plan({"key": KEY, "iv": IV, **options}, decrypt=False)
    fill = filler(plan.padding, len(data), plan.setup.cipher.block_bytes)
    return b"".join(reference.run(plan.setup, data + fill))


def ask(client, expected, **fields):
    expected = expected.hex() if isinstance(expected, bytes) else expected
    reply = client.post("/api/v1/mismatch", json={**ASKED, **fields, "expected": expected})
    assert reply.status_code == 200, reply.text
    return reply.json()


def codes(finding):
    return {each["code"] for each in finding["differences"]}


def adopted(client, route, asked, finding):
    changes = {name: value for name, value in finding["settings"].items() if value is not None}
    body = {**asked, "iv": None, **changes, "output_encoding": "hex"}
    return client.post(f"/api/v1/{route}", json=body).json()
