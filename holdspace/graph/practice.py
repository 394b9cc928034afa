"""The objects that the TUI, the plain mode and the tests all drive."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.types import Command

from holdspace.agents.assessor import Assessor
from holdspace.agents.exemplar.agent import ExemplarAgent
from holdspace.agents.exemplar.writer import ExemplarWriter
from holdspace.agents.judge import judge_in
from holdspace.agents.seeker.agent import Seeker
from holdspace.agents.seeker.wording import SeekerVoice
from holdspace.errors import InputError
from holdspace.graph.context import Context
from holdspace.graph.state import Action, Position
from holdspace.graph.wiring import build_graph
from holdspace.models import WEIGHTS, holding
from holdspace.models.chat.cast import Cast
from holdspace.models.embedder import load_matcher
from holdspace.models.hmm import EmotionHMM
from holdspace.records import MAX_MESSAGES, Event, Turn, tidy_reply
from holdspace.scenarios.schema import Scenario
from holdspace.settings import forbid_tracing
from holdspace.store.conversations import ConversationLog
from holdspace.store.database import Database
from holdspace.store.trainees import Trainee

Listener = Callable[[Event], object]


class Coach:
    """The models and the compiled graph, loaded once for any number of conversations."""

    def __init__(
        self, database: Database, assessor: Assessor | None = None, weights: Path = WEIGHTS, cast: Cast | None = None
    ) -> None:
        """`weights` may hold a newly trained HMM or matcher for the seeker."""
        forbid_tracing()
        self.database = database
        self.cast = cast or Cast()
        self.cast.warm_up()
        self.assessor = assessor or Assessor()
        self.hmm = EmotionHMM.load(holding("hmm.npz", weights))
        self.matcher = load_matcher(holding("matcher.onnx", weights))
        with database.guarded():
            connection = database.connect()
            # A checkpoint need not wait for the disk: the turn's own rows do, and the log keeps their order.
            connection.execute("PRAGMA synchronous = NORMAL")
        # A node's writes must be stored all or none: without its last, the graph would not know where to go on.
        connection.isolation_level = "IMMEDIATE"
        self.checkpoints = SqliteSaver(connection)
        self.graph = build_graph(self.checkpoints)

    def open(self, trainee: Trainee, target: Scenario | ConversationLog, seed: int | None = None) -> "Practice":
        """A new conversation in a scenario, or a stored one, which keeps its own seed."""
        if isinstance(target, Scenario):
            target = ConversationLog.create(self.database, trainee, target, seed)
        return Practice(self, target)

    def close(self) -> None:
        self.cast.close()
        self.checkpoints.conn.close()

    def context(self, case: Scenario, log: ConversationLog, seed: int) -> Context:
        assessor, cast = self.assessor, self.cast
        seeker = Seeker(case, self.hmm, assessor.embedder, self.matcher)
        writer = ExemplarWriter(model, assessor) if (model := cast.model("exemplar")) else None
        voice = SeekerVoice(model, case, assessor.embedder) if (model := cast.model("seeker")) else None
        judge = judge_in(cast, assessor.rubric)
        return Context(seeker, assessor, ExemplarAgent(case, seeker.recall, writer), log, seed, voice, judge)


class Practice:
    """One conversation, new or resumed. Each method returns its events, and tells `listener` as they happen."""

    def __init__(self, coach: Coach, log: ConversationLog) -> None:
        stored = log.conversation()
        self.log = log
        self.scenario = Scenario.model_validate(stored.scenario)
        self.listener: Listener | None = None
        self._context = coach.context(self.scenario, log, stored.seed)
        self._config: RunnableConfig = {"configurable": {"thread_id": log.id}}
        self._coach = coach

    @property
    def finished(self) -> bool:
        return self.log.has_ended()

    def begin(self) -> list[Event]:
        """Run until it is the trainee's turn: from the start, or from wherever a crash stopped the graph."""
        if self.finished:
            return []
        with self._coach.database.guarded():
            snapshot = self._coach.graph.get_state(self._config)
            stranded = snapshot.created_at and not snapshot.tasks and snapshot.parent_config
        if stranded:  # by a node's writes being cut short, which an older release allowed: run that node again
            return self._run(None, snapshot.parent_config)
        # Even a thread that looks as if it is waiting may hold a reply, which would displace the next one.
        return self._run(None if snapshot.created_at else {"attempts": 0})

    def reply(self, text: str) -> list[Event]:
        return self._act("reply", tidy_reply(text))

    def hint(self) -> list[Event]:
        return self._act("hint")

    def retry(self) -> list[Event]:
        return self._act("retry")

    def flag(self, turn: Turn | None = None, reason: str = "") -> None:
        """Mark a turn's feedback, or else the latest, as thought wrong."""
        if not (turns := self.log.turns()):
            raise InputError("There is no feedback to flag yet.")
        *unflagged, wanted = (
            one and one.model_copy(update={"flagged": False, "flag_reason": ""}) for one in (*turns, turn)
        )
        self.log.flag(unflagged.index(wanted) + 1 if wanted in unflagged else len(turns), reason and tidy_reply(reason))

    def end(self) -> list[Event]:
        return self._act("end")

    def _act(self, action: Action, reply: str = "") -> list[Event]:
        # Resuming a thread that is not waiting would drop the reply, or silently start a new conversation.
        events = self.begin()
        if self.finished:
            raise InputError("This conversation has ended. Start a new one.")
        with self._coach.database.guarded():
            position = Position(**self._coach.graph.get_state(self._config).values["position"])
        if action == "retry" and position.last_attempt is None:
            raise InputError("There is no reply to take back yet.")
        if action == "reply" and 2 * position.turns + 3 > MAX_MESSAGES:
            raise InputError(f"This conversation has reached the limit of {MAX_MESSAGES:,} messages. End it.")
        return events + self._run(Command(resume={"action": action, "reply": reply}))

    def _run(self, command: Any, start: RunnableConfig | None = None) -> list[Event]:
        events: list[Event] = []
        stream = self._coach.graph.stream(
            command, start or self._config, context=self._context, stream_mode="custom", durability="sync"
        )
        while True:
            with self._coach.database.guarded():
                event: Any = next(stream, None)
            if event is None:
                break
            events.append(event)
            if self.listener:
                self.listener(event)
        if self.finished:
            with self._coach.database.guarded():
                self._coach.checkpoints.delete_thread(self.log.id)
        return events
