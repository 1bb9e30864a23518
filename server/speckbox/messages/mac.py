"""A message's CMAC, made or checked."""

import hmac
from dataclasses import replace

from speckbox.errors import InputError
from speckbox.messages.plan import Plan
from speckbox.messages.stream import MAX_TAGGED_BYTES, Run


def mac(run: Run, plan: Plan, data: bytes) -> bytes:
    """The tag that the board gives, unless the plan expects another."""
    if len(data) > MAX_TAGGED_BYTES:
        detail = f"A MAC covers {MAX_TAGGED_BYTES // 2**20} MiB at most. Send the data in parts."
        raise InputError("too_large", "data", detail)
    tag = run(replace(plan.setup, aad=data), b"").tag
    if plan.expected_tag and not hmac.compare_digest(tag, plan.expected_tag):
        fix = "Check the key and the cipher; if they are right, the message was altered."
        raise InputError("bad_tag", "tag", f"The tag does not match. {fix}")
    return tag
