"""The facts and example questions that any scenario borrows."""

from functools import cache
from pathlib import Path

from holdspace.files import read_data
from holdspace.records import Record
from holdspace.scenarios.schema import Fact, Scenario


class Stock(Record):
    asks: dict[str, list[str]]
    stock: dict[str, list[Fact]]


@cache
def load_stock() -> Stock:
    return Stock.model_validate(read_data(Path(__file__).with_name("stock.yaml")))


def facts_of(scenario: Scenario) -> list[Fact]:
    """The scenario's facts, then stock ones for the kinds it lacks, so that a small case can carry a conversation."""
    stock, covered = load_stock().stock, {fact.about for fact in scenario.facts}
    return [*scenario.facts, *(fact for fact in stock[scenario.emotion] + stock["any"] if fact.about not in covered)]
