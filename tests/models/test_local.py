import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from holdspace.errors import ModelError
from holdspace.models.chat.local import LocalModel
from holdspace.models.chat.reference import File

FRANCE = [("user", "What is the capital of France?")]


def opened(path, **options):
    return closing(LocalModel(label=path.name, timeout=60, file=File(path), **options))


@pytest.fixture(scope="module")
def model(gguf_file):
    with opened(gguf_file, context=256) as model:
        yield model


def test_the_converted_model_answers(model):
    assert "Paris" in model.ask(FRANCE, temperature=0).text


def test_the_converted_vocabulary_tokenises_as_the_original_does(gguf_file, base_model):
    from llama_cpp import Llama
    from tokenizers import Tokenizer

    text = "<|im_start|>I'm 42, and José can't  sleep… 🙂\n"
    theirs = Tokenizer.from_file(str(base_model / "tokenizer.json")).encode(text).ids
    assert Llama(str(gguf_file), vocab_only=True, verbose=False).tokenize(text.encode(), special=True) == theirs


def test_one_seed_gives_one_answer(model):
    answers = [
        model.ask([("user", "Name a colour.")], seed=seed, temperature=1.5, max_tokens=8) for seed in (0, 1, 1, 2)
    ]
    assert answers[1] == answers[2]
    assert len(set(answers)) > 1


def test_a_schema_constrains_the_answer(model):
    schema = {"type": "object", "properties": {"city": {"enum": ["Paris", "Rome"]}}, "required": ["city"]}
    assert model.ask(FRANCE, schema=schema, temperature=0).text.replace(" ", "") == '{"city":"Paris"}'


def test_a_likely_answer_is_less_surprising(model):
    paris, cheese = (model.surprise([*FRANCE, ("assistant", f"It is {word}.")])[0] for word in ("Paris", "cheese"))
    assert 0 < paris < cheese


def test_a_long_chat_loses_its_oldest_turns_and_one_long_message_is_refused(model):
    old = [("user", "Tell me about the weather today, please."), ("assistant", "It is raining again.")] * 40
    assert "Paris" in model.ask([*old, *FRANCE], temperature=0, max_tokens=20).text
    with pytest.raises(ModelError, match=r"context of smol\.gguf is full"):
        model.ask([("user", "word " * 500)])
    assert model.ask(FRANCE, max_tokens=2).cut_off


def test_a_child_killed_in_the_middle_is_reported_and_started_again(model):
    stream = model.stream("Write a long story.", max_tokens=150, temperature=0)
    next(stream)
    os.kill(model._child.process.pid, signal.SIGKILL)
    with pytest.raises(ModelError, match="stopped"):
        list(stream)
    assert "Paris" in model.ask(FRANCE, temperature=0).text


@pytest.mark.parametrize("kept", [0, 3, 5_000, 30_000_000])
def test_a_corrupt_file_is_named(gguf_file, tmp_path, kept):
    (path := tmp_path / "broken.gguf").write_bytes(gguf_file.read_bytes()[:kept])
    with opened(path) as model, pytest.raises(ModelError, match=r"broken\.gguf can't be loaded"):
        model.ask(FRANCE)


@pytest.mark.skipif(not Path("/proc").is_dir(), reason="reads /proc")
def test_the_child_does_not_outlive_a_killed_parent(gguf_file):
    script = (
        "import sys; from holdspace.models.chat.cast import *; model = open_model(parse_reference(sys.argv[1]));"
        "stream = model.stream('Write a long story.', max_tokens=3000); next(stream);"
        "print(model._child.process.pid, flush=True); input()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script, gguf_file], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as parent:
        child = Path(f"/proc/{int(parent.stdout.readline())}/cmdline")
        parent.kill()

    def alive():
        try:
            return bool(child.read_bytes())  # a zombie's is empty
        except OSError:
            return False

    for _ in range(200):
        time.sleep(0.05 * alive())
    assert not alive()
