"""The child process that holds a GGUF model: a JSON request a line in, and JSON lines out.

llama.cpp logs to the terminal, hangs on two calls at once and aborts on some files, so it is kept out of the coach.
"""

import codecs
import json
import os
import queue
import sys
import threading
from collections.abc import Iterator
from typing import Any

import llama_cpp
import numpy as np
from llama_cpp.llama_chat_format import CHATML_CHAT_TEMPLATE, Jinja2ChatFormatter

from holdspace.models.chat.fitting import Chat, shortened, without_system

Line = dict[str, Any]


class Model:
    def __init__(self, path: str, context: int, threads: int | None, gpu_layers: int) -> None:
        threads = threads or _cores()
        self._llama = llama = llama_cpp.Llama(
            path, n_ctx=context, n_threads=threads, n_threads_batch=threads, n_gpu_layers=gpu_layers, verbose=False
        )
        self._vocabulary = llama_cpp.llama_model_get_vocab(llama.model)
        start, end = (self._text(token, special=True).decode() for token in (llama.token_bos(), llama.token_eos()))
        template = llama.metadata.get("tokenizer.chat_template", CHATML_CHAT_TEMPLATE)
        self._format: Any = Jinja2ChatFormatter(template, eos_token=end, bos_token=start)

    def answer(self, request: Line) -> Iterator[Line]:
        chat, room = request["messages"], self._llama.n_ctx() - request["max_tokens"]
        while len(prompt := self._tokens(chat)) > room:
            if not (chat := shortened(chat)):
                yield {"error": "full", "needed": len(prompt) + request["max_tokens"], "context": self._llama.n_ctx()}
                return
        schema = request["schema"]
        grammar = llama_cpp.LlamaGrammar.from_json_schema(json.dumps(schema), verbose=False) if schema else None
        self._llama.set_seed(request["seed"])
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        # `generate` evaluates only what follows the prefix shared with the last prompt.
        tokens = self._llama.generate(prompt, temp=request["temperature"], grammar=grammar)
        for _, token in zip(range(request["max_tokens"]), tokens, strict=False):
            if llama_cpp.llama_vocab_is_eog(self._vocabulary, token):
                yield {"done": True, "cut_off": False}
                return
            yield {"text": decoder.decode(self._text(token))}
        yield {"done": True, "cut_off": True}

    def surprise(self, request: Line) -> Iterator[Line]:
        """The negative log-likelihood of the chat's last message, and its count of tokens."""
        llama, (*chat, reply) = self._llama, request["messages"]
        tokens, total = llama.tokenize(reply["content"].encode(), add_bos=False), 0.0
        prompt = self._tokens(chat)
        next(llama.generate(prompt, temp=0))  # for its reuse of the prefix
        for token in tokens:
            logits = np.ctypeslib.as_array(llama_cpp.llama_get_logits_ith(llama.ctx, -1), shape=(llama.n_vocab(),))
            total += float(np.log(np.exp(logits - logits.max()).sum()) + logits.max() - logits[token])
            llama.eval([token])
        yield {"done": True, "surprise": total, "tokens": len(tokens)}

    def _tokens(self, chat: Chat) -> list[int]:
        try:
            prompt = self._format(messages=chat, enable_thinking=False).prompt
        except ValueError:
            prompt = self._format(messages=without_system(chat), enable_thinking=False).prompt
        return list(self._llama.tokenize(prompt.encode(), add_bos=False, special=True))

    def _text(self, token: int, special: bool = False) -> bytes:
        return self._llama.detokenize([token], special=special) if token >= 0 else b""


def _cores() -> int:
    """Half of the logical cores, since a second thread on a core slows decoding, but both of two."""
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(min(count, 2), count // 2)


def _listen(requests: "queue.Queue[str]") -> None:
    for line in sys.stdin:
        requests.put(line)
    os._exit(0)  # the parent has gone, however it went, and this may be in the middle of an answer


def main() -> None:
    out = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)  # native code prints too
    requests: queue.Queue[str] = queue.Queue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    try:
        model = Model(**json.loads(sys.argv[1]))
    except Exception as error:  # llama_cpp and jinja2 raise many kinds
        print(json.dumps({"error": "load", "detail": str(error)}), file=out)
        os._exit(1)
    while True:
        request = json.loads(requests.get())
        for line in model.surprise(request) if request.get("surprise") else model.answer(request):
            print(json.dumps(line), file=out)


if __name__ == "__main__":
    main()
