"""A GGUF file, run by llama-cpp-python in a child process."""

import contextlib
import json
import math
import os
import queue
import subprocess
import sys
import threading
from collections.abc import Generator
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path
from typing import IO, Any

from pydantic import PrivateAttr

from holdspace.errors import ModelError
from holdspace.models.chat.base import ChatModel, Piece, Request
from holdspace.models.chat.reference import File

NEEDS_EXTRA = 'GGUF models need the "llm" extra. In a clone, run `make run-llm`, or: pip install ".[llm]"'
_TINY = 600 * 2**20  # bytes: under about a billion parameters
_FIRST_TOKEN = 4  # times the timeout, since it waits for loading and for the whole prompt

Line = dict[str, Any]


class _Child:
    def __init__(self, options: Line) -> None:
        paths = [str(Path(__file__).parents[3]), *filter(None, [os.environ.get("PYTHONPATH")])]
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "holdspace.models.chat.worker", json.dumps(options)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(paths)},
            text=True,
            start_new_session=True,  # Ctrl+C is for the parent. The child ends when its input does.
        )
        self.lines: queue.Queue[Line] = queue.Queue()
        self.has_answered = False
        threading.Thread(target=self._read, args=(self.process.stdout,), daemon=True).start()

    def send(self, request: Line) -> None:
        with contextlib.suppress(OSError, ValueError):  # a dead child is reported by the end of its output
            print(json.dumps(request), file=self.process.stdin, flush=True)

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
        with contextlib.suppress(OSError):
            self.process.stdin and self.process.stdin.close()

    def _read(self, output: IO[str]) -> None:
        with output:
            for line in output:
                with contextlib.suppress(ValueError):
                    self.lines.put(json.loads(line))
        self.lines.put({"error": "ended"})


class LocalModel(ChatModel):
    """A child that dies is started again for the next request."""

    file: File
    context: int = 4096
    threads: int | None = None
    gpu_layers: int = -1  # all, where llama.cpp was built for a GPU
    _child: _Child | None = PrivateAttr(default=None)
    _one_at_a_time: threading.Lock = PrivateAttr(default_factory=threading.Lock)

    @property
    def _llm_type(self) -> str:
        return "gguf"

    @property
    def tiny(self) -> bool:
        return self.file.path.is_file() and self.file.path.stat().st_size < _TINY

    def warm_up(self) -> None:
        with contextlib.suppress(ModelError), self._one_at_a_time:  # the first request raises it again
            self._running()

    def close(self) -> None:
        super().close()
        self._stop()

    def surprise(self, chat: list[tuple[str, str]]) -> tuple[float, int]:
        """The negative log-likelihood of the chat's last message, and its count of tokens."""
        messages = [{"role": role, "content": text} for role, text in chat]
        [line] = self._exchange({"surprise": True, "messages": messages}, self.timeout)
        return line["surprise"], line["tokens"]

    def _answer(self, request: Request) -> Generator[Piece]:
        for line in self._exchange(asdict(request), self.timeout * request.patience):
            yield Piece(line.get("text", ""), line.get("cut_off", False))

    def _exchange(self, request: Line, timeout: float) -> Generator[Line]:
        with self._one_at_a_time:
            child, wait, line = self._running(), timeout * _FIRST_TOKEN, {}
            child.send(request)
            try:
                while "done" not in line:
                    line = child.lines.get(timeout=wait)
                    if "error" in line:
                        raise self._failure(line, child)
                    child.has_answered, wait = True, timeout
                    yield line
            except queue.Empty:
                raise self._timed_out(wait) from None
            finally:
                if "done" not in line and line.get("error") != "full":
                    self._stop()  # the rest of this answer would be taken for the next one

    def _running(self) -> _Child:
        self._check_open()
        if self._child is None:
            path = self.file.path
            if not find_spec("llama_cpp"):
                raise ModelError(NEEDS_EXTRA)
            if not path.is_file():
                fix = f"Run: holdspace model setup {self.file}" if self.file.hub else "Check its name."
                raise ModelError(f"The model file {path} is missing. {fix}")
            self._child = _Child(
                {"path": str(path), "context": self.context, "threads": self.threads, "gpu_layers": self.gpu_layers}
            )
        return self._child

    def _stop(self) -> None:
        child, self._child = self._child, None
        if child:
            child.stop()

    def _failure(self, line: Line, child: _Child) -> ModelError:
        self._check_open()
        if line["error"] == "full":
            return ModelError(
                f"The context of {self.label} is full: this needs {line['needed']} tokens, and it holds "
                f"{line['context']}. Raise `context` in settings.yaml."
            )
        code = child.process.wait()
        if line["error"] == "load" or not (child.has_answered or code in (-9, -15)):
            return self._rest(
                f"{self.label} can't be loaded: it is damaged, is no GGUF chat model, or doesn't fit in memory. "
                "Download or build it again.",
                math.inf,
            )
        return ModelError(f"The process that runs {self.label} stopped (status {code}). It will be started again.")
