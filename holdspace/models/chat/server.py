"""Any OpenAI-compatible server: llama-server, Ollama, vLLM."""

import contextlib
import json
import os
import threading
import time
from collections.abc import Generator
from concurrent.futures import Future, wait
from dataclasses import replace
from typing import Any

import httpx
from pydantic import PrivateAttr

from holdspace.errors import ModelError
from holdspace.models.chat.base import ChatModel, Piece, Request
from holdspace.models.chat.fitting import shortened, without_system
from holdspace.models.chat.reference import Server
from holdspace.text import printable

_LARGEST_ANSWER = 1024 * 1024
_WORTH_WAITING = 3  # seconds that a rate limit may ask for
_LONGEST_REST = 120


class ServerModel(ChatModel):
    server: Server
    _client: httpx.Client | None = PrivateAttr(default=None)

    @property
    def _llm_type(self) -> str:
        return "openai-compatible"

    def close(self) -> None:
        super().close()
        if self._client:
            self._client.close()

    def _answer(self, request: Request) -> Generator[Piece]:
        response = self._post(request)
        if response.status_code in (429, 503) and (pause := _pause_asked(response)) <= _WORTH_WAITING:
            self._closed.wait(pause)
            response = self._post(request)
        while response.is_error and (simpler := _simplified(request, response)):
            response = self._post(request := simpler)
        if not response.is_success:
            raise self._refusal(response)
        try:
            choice = response.json()["choices"][0]
            yield Piece(
                _hide_key(choice["message"]["content"] or "", self._key), choice.get("finish_reason") == "length"
            )
        except (ValueError, LookupError, TypeError, AttributeError):
            raise ModelError(
                f"{self.label} sent no chat completion. Check that {self.server.url} is its API."
            ) from None

    @property
    def _key(self) -> str:
        """OpenAI's own variable is sent to OpenAI alone."""
        theirs = os.environ.get("OPENAI_API_KEY", "") if self.server.host == "api.openai.com" else ""
        return os.environ.get("HOLDSPACE_API_KEY", theirs).strip()

    def _post(self, request: Request) -> httpx.Response:
        """In a thread of its own, so that quitting, or a server that trickles, can't hold anything up."""
        self._check_open()
        result: Future[httpx.Response] = Future()
        seconds = self.timeout * request.patience

        def fetch() -> None:
            try:
                result.set_result(self._fetch(request, seconds))
            except Exception as error:
                result.set_exception(error)

        threading.Thread(target=fetch, daemon=True).start()
        deadline = time.monotonic() + seconds
        while not wait([result], timeout=0.1).done:
            self._check_open()
            if time.monotonic() > deadline:
                raise self._timed_out(seconds)
        self._check_open()
        try:
            return result.result()
        except httpx.ConnectTimeout:
            raise self._rest(f"Can't reach the server at {self.server.host}. Check its address.") from None
        except httpx.TimeoutException:
            raise self._timed_out(seconds) from None
        except httpx.ConnectError as error:
            raise ModelError(f"Can't reach the server at {self.server.host} ({error}). Is it running?") from None
        except (httpx.LocalProtocolError, httpx.InvalidURL, UnicodeError):
            raise ModelError("The server's address or HOLDSPACE_API_KEY holds a character that it can't.") from None
        except httpx.HTTPError:
            raise ModelError(f"The connection to {self.server.host} was cut off before the answer was whole.") from None

    def _fetch(self, request: Request, seconds: float) -> httpx.Response:
        # A proxy from the environment must not carry off what was meant for this computer.
        self._client = self._client or httpx.Client(trust_env=not self.server.on_this_computer)
        body: dict[str, Any] = {"model": self.server.model, "messages": request.messages, "stream": False}
        body |= {"max_tokens": request.max_tokens, "temperature": request.temperature, "seed": request.seed}
        if request.schema:
            body["response_format"] = {
                "type": "json_schema",
                "json_schema": {"name": "answer", "schema": request.schema},
            }
        headers = {"Authorization": f"Bearer {self._key}"} if self._key else {}
        url, timeout = f"{self.server.url}/chat/completions", httpx.Timeout(seconds, connect=min(5, seconds))
        with self._client.stream("POST", url, json=body, headers=headers, timeout=timeout) as response:
            content = b""
            for chunk in response.iter_bytes():
                if len(content := content + chunk) > _LARGEST_ANSWER:
                    raise ModelError(f"{self.label} sent far more than was asked for.")
        retry_after = {"Retry-After": response.headers.get("Retry-After", "")}
        return httpx.Response(response.status_code, headers=retry_after, content=content)

    def _refusal(self, response: httpx.Response) -> ModelError:
        status, said = response.status_code, response.text
        with contextlib.suppress(ValueError, LookupError, TypeError):
            error = json.loads(said)["error"]
            said = str(error["message"] if isinstance(error, dict) else error)
        said = " ".join(printable(_hide_key(said, self._key)).split())[:160]
        if status in (401, 403):
            return ModelError(f"{self.server.host} refused access ({status}). Put its key in HOLDSPACE_API_KEY.")
        if status == 429:
            return self._rest(f"{self.server.host} is rate-limiting requests (429).", _pause_asked(response))
        if _context_full(response):
            return ModelError(f"The context of {self.label} is full. Give the server a larger one. It said: {said}")
        fix = " Check the address and the model's name." if status < 500 else ""
        return ModelError(f"{self.server.host} answered with error {status}.{fix} It said: {said or 'nothing'}")


def _simplified(request: Request, response: httpx.Response) -> Request | None:
    """A request that avoids what the server complained of. An answer is validated whatever the server promises."""
    said = response.text.lower()
    if _context_full(response):
        return replace(request, messages=chat) if (chat := shortened(request.messages)) else None
    if "system" in said and "role" in said and request.messages[0]["role"] == "system" and len(request.messages) > 1:
        return replace(request, messages=without_system(request.messages))
    if request.schema and any(word in said for word in ("response_format", "schema", "grammar")):
        return replace(request, schema=None)
    return None


def _context_full(response: httpx.Response) -> bool:
    return response.status_code == 413 or any(
        f"context {word}" in response.text.lower().replace("_", " ") for word in ("size", "length", "window")
    )


def _pause_asked(response: httpx.Response) -> float:
    asked = response.headers["Retry-After"]
    return min(int(asked), _LONGEST_REST) if asked.isdecimal() else 0.5


def _hide_key(text: str, key: str) -> str:
    """Some servers repeat a key that they don't like. A placeholder as short as "x" is no secret."""
    return text.replace(key if len(key) >= 8 else "\0", "[key]")
