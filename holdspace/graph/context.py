"""What the nodes work with. It reaches them through LangGraph's runtime context."""

import random
from dataclasses import dataclass

from holdspace.agents.assessor import Assessor
from holdspace.agents.exemplar.agent import ExemplarAgent
from holdspace.agents.judge import Judge
from holdspace.agents.seeker.agent import Seeker
from holdspace.agents.seeker.wording import SeekerVoice
from holdspace.store.conversations import ConversationLog


@dataclass(frozen=True)
class Context:
    seeker: Seeker
    assessor: Assessor
    exemplar: ExemplarAgent
    log: ConversationLog
    seed: int
    voice: SeekerVoice | None = None
    judge: Judge | None = None

    def rng(self, turn: int, purpose: str) -> random.Random:
        """Depends on nothing but its arguments and the seed, so resuming or retrying draws the same numbers."""
        return random.Random(f"{self.seed}:{turn}:{purpose}")
