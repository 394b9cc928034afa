"""The package's own lines that a reply is compared with."""

from typing import Literal

from holdspace.agents.seeker.crisis import load_crisis
from holdspace.agents.seeker.intents import load_intents
from holdspace.agents.seeker.stock import load_stock
from holdspace.scenarios.loader import load_library


def built_in_lines() -> dict[Literal["embedder", "matcher"], set[str]]:
    stock, book, cases = load_stock(), load_crisis(), load_library()
    borrowed = [fact for facts in stock.stock.values() for fact in facts]
    facts = [*borrowed, *(fact for case in cases for fact in case.facts)]
    common = {ask for asks in (*stock.asks.values(), *(fact.asks for fact in borrowed)) for ask in asks}
    examples = (*load_intents().values(), *book.screener.values(), *book.safety_plan.values())
    asks = {ask for asks in (*examples, *(fact.asks for fact in facts)) for ask in asks}
    told = {fact.text for fact in facts}
    return {"embedder": told | common | asks | {case.opening for case in cases}, "matcher": told | common}
