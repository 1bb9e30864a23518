"""Version 1 envelopes under the two recommended ciphers. The files are never made again."""

import pytest

from tests.server.envelope.samples import KEY, LONG, V1

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("cipher", ["ascon-aead128", "aes128"])
def test_the_sample_opens(cli, cipher):
    sample = V1 / f"{cipher}.sbx"
    assert cipher.encode() in sample.read_bytes()[:32]
    assert cli("open", sample, "--key", KEY.hex()).stdout == LONG
