"""What `make lint` finds wrong with a catalogue."""

import pytest
from babel.messages import Catalog

from scripts.translations import faults_in

WON = "%(name)s won %(amount)s."
ROUNDS = ("%(num)s round", "%(num)s rounds")


def catalogue_of(translations):
    catalogue = Catalog("de")
    for source, translation in translations.items():
        catalogue.add(source, translation)
    return catalogue


@pytest.mark.parametrize(
    ("changes", "faults"),
    [
        ({}, []),
        ({WON: ""}, ["missing"]),
        ({ROUNDS: ("eine Runde", "")}, ["missing"]),
        ({"Gone": "Weg"}, ["stale"]),
        ({WON: "%(name)s gewinnt."}, ["mismatched"]),
        ({WON: "%(name)s gewinnt %(amount)s und %(more)s."}, ["mismatched"]),
        ({WON: "%(name)s gewinnt %(amount)s, 5 %."}, ["mismatched"]),
        ({ROUNDS: ("eine Runde", "viele Runden")}, ["mismatched"]),
    ],
)
def test_a_missing_stale_or_mismatched_translation_is_a_fault(changes, faults):
    right = {WON: "%(amount)s für %(name)s.", ROUNDS: ("eine Runde", "%(num)s Runden")}
    found = faults_in(catalogue_of(right | changes), catalogue_of(dict.fromkeys(right)))
    assert [fault.partition(":")[0] for fault in found] == faults
