"""What to mend when a mail server says no."""

from typing import Literal

from grainweek.locales import vocabulary

Stage = Literal["connecting", "login", "sender", "recipients", "content"]

_ABOUT_SIGNING_IN = (526, 530, 534, 535)
_TEMPORARY_OR_LOGIN = 454
_AFTER_LOGIN = ("recipients", "limits")
_BY_STAGE: dict[Stage, str] = {
    "connecting": "blocked",
    "login": "login",
    "sender": "sender",
    "recipients": "recipients",
    "content": "limits",
}


def mend_for(stage: Stage, code: int, reply: str) -> str:
    """A name under `mend` in delivery.yaml. Many servers keep a refusal of the sender until a recipient is named."""
    said = reply.lower()
    worded = (mend for mend, phrases in vocabulary("mail").items() if any(each.lower() in said for each in phrases))
    worded = (mend for mend in worded if stage != "login" or mend not in _AFTER_LOGIN)
    if code < 500:
        return next(worded, "busy") if code == _TEMPORARY_OR_LOGIN else "busy"
    return next(worded, "login" if code in _ABOUT_SIGNING_IN else _BY_STAGE[stage])
