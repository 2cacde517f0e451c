"""From an engine's refusal to the sentence that a page shows. Each part adds its own sentences."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any

from casino.refusal import Refused
from casino.web.core import formats
from casino.web.core.visit import Problem
from casino.web.core.words import LazyText, Text

LONGEST_QUOTE = 20  # characters of what was typed

# A sentence is lazy text with named values, or a function where the details decide its wording.
# Either is given the refusal's details by name. `amount` arrives written as money.
Sentences = dict[Enum, Text | Callable[..., str]]


SENTENCES: Sentences = {}
_FIELDS: dict[type[Enum], str] = {}


def add_sentences(sentences: Sentences, fields: Mapping[type[Enum], str] | None = None) -> None:
    """`fields` names the form field that each kind of reason is about."""
    SENTENCES.update(sentences)
    _FIELDS.update(fields or {})


def problem_of(refused: Refused) -> Problem:
    """A refusal may also name its own `field` among its details."""
    details = {name: _for_a_sentence(name, value) for name, value in refused.details.items()}
    sentence = SENTENCES[refused.reason]
    message = sentence % details if isinstance(sentence, str | LazyText) else sentence(**details)
    return Problem(message, details.get("field") or _FIELDS.get(type(refused.reason)))


def _for_a_sentence(name: str, value: Any) -> Any:
    if name == "amount":
        return formats.money(value)
    if isinstance(value, str) and len(value) > LONGEST_QUOTE:
        return value[:LONGEST_QUOTE] + "…"
    return value
