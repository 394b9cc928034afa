"""What both back ends share."""

import re
import threading
import time
from abc import abstractmethod
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.language_models.chat_models import generate_from_stream
from langchain_core.messages import AIMessageChunk, BaseMessage
from langchain_core.outputs import ChatGenerationChunk, ChatResult
from pydantic import PrivateAttr

from holdspace.errors import ModelError
from holdspace.settings import forbid_tracing
from holdspace.text import printable

_ROLES = {"system": "system", "human": "user", "ai": "assistant"}
# The shapes of chat templates' control tokens: <|im_end|>, </s>, <start_of_turn>, [INST].
_CONTROL = re.compile(r"<(?=[^<>\s]+>)|\[(?=/?[A-Z_]+\])")
_THINKING = re.compile(r"\A(?:.*</think>|\s*<think>.*)", re.DOTALL)
_REST_AFTER_TIMEOUT = 120  # seconds


@dataclass(frozen=True)
class Request:
    messages: list[dict[str, str]]
    max_tokens: int = 100
    temperature: float = 0.7
    seed: int = 0
    schema: dict[str, Any] | None = None  # of the JSON to answer in
    patience: int = 1  # how many times the usual wait it deserves


@dataclass(frozen=True)
class Piece:
    text: str
    cut_off: bool = False


class ChatModel(BaseChatModel):
    """Every failure is a ModelError whose message a trainee can read. `close` may be called from any thread."""

    label: str
    timeout: float
    _closed: threading.Event = PrivateAttr(default_factory=threading.Event)
    _resting: tuple[float, str] = PrivateAttr(default=(0.0, ""))

    def model_post_init(self, context: Any) -> None:
        super().model_post_init(context)
        forbid_tracing()

    def ask(self, chat: list[tuple[str, str]], **options: Any) -> Piece:
        """The whole answer, without any thinking aloud. `options` are fields of a Request."""
        answer = self.invoke(chat, **options)
        text = printable(_THINKING.sub("", str(answer.content))).strip()
        return Piece(text, answer.response_metadata.get("finish_reason") == "length")

    @property
    def tiny(self) -> bool:
        """Known to be too small to be trusted with a paraphrase."""
        return False

    def warm_up(self) -> None:
        """Start loading, without waiting for it."""

    def close(self) -> None:
        self._closed.set()

    @abstractmethod
    def _answer(self, request: Request) -> Generator[Piece]: ...

    def _rest(self, reason: str, seconds: float = _REST_AFTER_TIMEOUT) -> ModelError:
        """Fail at once for a while, so that a trainee doesn't wait for the same failure on every line."""
        self._resting = (time.monotonic() + seconds, reason)
        return ModelError(reason)

    def _timed_out(self, seconds: float) -> ModelError:
        return self._rest(f"{self.label} is too slow: no answer in {seconds:g} s. Raise `timeout` in settings.yaml.")

    def _check_open(self) -> None:
        if self._closed.is_set():
            raise ModelError(f"Holdspace closed before {self.label} had answered.")

    def _stream(
        self, messages: list[BaseMessage], stop: list[str] | None = None, run_manager: Any = None, **options: Any
    ) -> Iterator[ChatGenerationChunk]:
        self._check_open()
        if time.monotonic() < self._resting[0]:
            raise ModelError(self._resting[1])
        chat = [{"role": _ROLES[one.type], "content": _CONTROL.sub(r"\g<0> ", str(one.content))} for one in messages]
        for piece in self._answer(Request(chat, **options)):
            ending = {"finish_reason": "length"} if piece.cut_off else {}
            yield ChatGenerationChunk(message=AIMessageChunk(content=piece.text, response_metadata=ending))

    def _generate(
        self, messages: list[BaseMessage], stop: list[str] | None = None, run_manager: Any = None, **options: Any
    ) -> ChatResult:
        return generate_from_stream(self._stream(messages, **options))
