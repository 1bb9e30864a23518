"""The known-answer test that a board passes before it serves."""

from dataclasses import replace

from speckbox_model.catalog import CATALOG
from speckbox_model.known_answers import KNOWN_ANSWERS
from speckbox_soc.driver import Driver
from speckbox_soc.errors import SelfTestError


def self_test(driver: Driver) -> None:
    """Put the designers' vector through each core, in each direction that it has."""
    for cipher, core in driver.identity.cores.items():
        if cipher not in CATALOG:
            continue  # From a later release: never selected, so never trusted.
        answer = KNOWN_ANSWERS[cipher]
        setup = answer.setup(CATALOG[cipher])
        cases = [(setup, answer.plaintext, answer.ciphertext)]
        if core.inverse or not setup.whole_blocks:
            cases.append((replace(setup, decrypt=True), answer.ciphertext, answer.plaintext))
        if any(driver.run(case, given) != (wanted, answer.tag) for case, given, wanted in cases):
            raise SelfTestError(
                f"The board fails its self-test: {cipher} gives a wrong answer over a sound line. "
                "Check its power supply, and load it again with `speckbox flash`."
            )
