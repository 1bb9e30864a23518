"""Reasons for a mismatch that can be named, though no settings give the other tool's bytes."""

from speckbox.messages.plan import find_cipher
from speckbox.mismatch.question import SALTED, Difference, Guess, Question

_SALTED = Difference(
    "salted",
    "The ciphertext begins with `Salted__`, so `openssl enc` made it, and derived its key and IV "
    "from a password and the salt. To see them, run `openssl enc -d -P -in FILE` with the same "
    "cipher, password and options, such as -pbkdf2 and -a. Then search again with that key and IV.",
)
#: By a cipher's id: an older cipher of the same name.
_FORERUNNERS = {
    "ascon-aead128": Difference(
        "ascon_version",
        "The likely cause is that the other tool runs Ascon v1.2 (Ascon-128 or Ascon-128a), as "
        "libraries from before 2025 do. Speckbox runs Ascon-AEAD128 of NIST SP 800-232, which "
        "gives other bytes. Update that library.",
    )
}


def likely_causes(question: Question, ciphertexts: list[Guess]) -> list[Difference]:
    if any(each.value.startswith(SALTED) for each in ciphertexts):
        return [_SALTED]
    forerunner = _FORERUNNERS.get(find_cipher(question.options.get("cipher")).id)
    return [forerunner] if forerunner else []
