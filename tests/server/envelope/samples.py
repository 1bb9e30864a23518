"""What the envelopes in v1/ hold. Those files are never made again: they must always open."""

from pathlib import Path

V1 = Path(__file__).with_name("v1")
KEY = bytes(range(16))
PASSPHRASE = "cr\u00e8me br\u00fbl\u00e9e 42"
SHORT = "Shall I compare thee to a summer\u2019s day?\n".encode()
LONG = bytes(index % 251 for index in range(4196))

SAMPLES = {
    "key.txt": ({"key": KEY}, SHORT),
    "key.sbx": ({"key": KEY}, LONG),
    "passphrase.txt": ({"passphrase": PASSPHRASE}, SHORT),
    "passphrase.sbx": ({"passphrase": PASSPHRASE}, LONG),
}
