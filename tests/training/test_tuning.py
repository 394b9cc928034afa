import json
import shutil
from contextlib import closing
from importlib.util import find_spec

import pytest

from holdspace.agents.exemplar.prompt import Occasion
from holdspace.errors import InputError
from holdspace.models.chat.base import Piece
from holdspace.models.chat.cast import open_file
from holdspace.models.chat.reference import File
from holdspace.records import Message
from holdspace.training import sources
from holdspace.training.corpora import Corpora
from holdspace.training.figures import distinct
from holdspace.training.tuning import lessons
from holdspace.training.tuning.rewards import Rewarder, Task

LINE = "They put me on nights again. I only see my son asleep now."
GOOD = "Only seeing your son asleep must really hurt. What is the hardest part for you?"
needs_extras = pytest.mark.skipif(not all(map(find_spec, ("torchtune", "llama_cpp"))), reason="needs `make extras`")


def surprise(path, chat):
    with closing(open_file(File(path))) as model:
        return model.surprise(chat)[0]


@pytest.fixture(scope="module")
def tiny_llama(base_model, tmp_path_factory):
    """Random weights in Llama 3.2's architecture. Its own tokenizer is gated, so this has SmolLM2's."""
    import torch
    from transformers import LlamaConfig, LlamaForCausalLM

    torch.manual_seed(0)
    rope = {
        "rope_type": "llama3",
        "rope_theta": 500_000.0,
        "factor": 32.0,
        "low_freq_factor": 1.0,
        "high_freq_factor": 4.0,
    }
    config = LlamaConfig(
        vocab_size=49152,
        hidden_size=64,
        intermediate_size=128,
        num_hidden_layers=2,
        num_attention_heads=2,
        num_key_value_heads=1,
        max_position_embeddings=131072,
        rms_norm_eps=1e-5,
        tie_word_embeddings=True,
        initializer_range=0.2,
        rope_parameters=rope | {"original_max_position_embeddings": 8192},
    )
    LlamaForCausalLM(config).save_pretrained(folder := tmp_path_factory.mktemp("tiny"))
    for name in ("tokenizer.json", "tokenizer_config.json"):
        shutil.copy(base_model / name, folder)
    return folder


def test_only_good_replies_with_no_story_are_learned_from(assessor):
    replies = [
        GOOD,
        "I had nights too when my son was small. What is hardest for you?",
        "Nights are not so bad, and your son will survive.",
    ]
    turns = [([Message(role="seeker", text=LINE)], reply) for reply in replies]
    assert [(one.plan, one.reply) for one in lessons.chosen(turns, assessor, "test")] == [("explore", GOOD)]


def test_no_held_out_conversation_is_offered_for_learning(corpora_folder, monkeypatch):
    offered, corpora = [], Corpora(corpora_folder)
    monkeypatch.setattr(
        lessons, "chosen", lambda turns, *_: offered.extend(history[-1].text for history, _ in turns) or []
    )
    list(lessons.corpus_lessons(corpora, None, print))
    said = {
        split: {text for chat in corpora.esconv if chat.split == split for text in chat.seeker_turns}
        for split in ("train", "test")
    }
    assert len(offered) > 5000
    assert not {text for text in said["test"] - said["train"] if len(text) > 40}.intersection(offered)


def test_the_reward_falls_for_invention_irrelevance_and_repetition(assessor):
    task, reward = Task(Occasion(LINE, LINE), "explore", GOOD, close=True), Rewarder(assessor)
    texts = [
        GOOD,
        "Your wife and your son must hate the nights. What is hardest?",
        "That sounds hard. What is your favourite food?",
    ]
    good, *poor = reward(task, [Piece(text) for text in texts])
    assert all(one.penalty > good.penalty + 0.9 for one in poor)
    assert reward(task, [Piece(GOOD)])[0].penalty > good.penalty


def test_the_reward_falls_for_reflecting_the_wrong_half_of_a_line(assessor):
    line = "My cousin threw a party and the barber told me."
    right, wrong = (f"{topic} must have stung." for topic in ("The barber telling you", "Your cousin throwing a party"))
    rewards = Rewarder(assessor)(Task(Occasion(line, line), "stay", right, close=True), [Piece(right), Piece(wrong)])
    assert rewards[1].penalty > rewards[0].penalty + 0.5


def test_the_reward_falls_for_a_feeling_that_does_not_fit(assessor):
    line = "My best friend died on Sunday."
    texts = [f"Your best friend dying {ending}." for ending in ("must be so painful", "sounds disappointing")]
    apt, pinned = Rewarder(assessor)(Task(Occasion(line, line), "stay", texts[0], close=True), [*map(Piece, texts)])
    assert pinned.penalty > apt.penalty + 0.5


def test_emprls_reward_prefers_the_references_own_levels(assessor):
    rewards = Rewarder(assessor, empathy_match=True)(
        Task(Occasion(LINE, LINE), None, "Oh well."), [Piece("Okay then."), Piece(GOOD)]
    )
    assert rewards[0].evaluation > rewards[1].evaluation


def test_distinct_counts_n_grams_over_all_texts():
    assert [distinct(size, ["a b c", "a b d"]).value for size in (1, 2)] == [0.667, 0.75]


def test_fetching_shows_the_terms_and_waits_for_agreement(holdspace, home, monkeypatch):
    refused = holdspace("data", "fetch", "esconv")
    assert (refused.returncode, (home / "corpora").exists()) == (1, False)
    assert "CC BY-NC 4.0" in refused.stdout
    asked = []
    monkeypatch.setattr(sources, "download", lambda url, path: asked.append((url, path)))
    sources.load_sources()["empathetic_dialogues"].fetch("http://mirror", home)
    assert len(asked) == 32
    assert asked[0][0].endswith("/empatheticdialogues_unannotated/afraid.csv")
    assert asked[0][1] == home / "by_emotion/afraid.csv"


@needs_extras
def test_lora_and_ppo_run_on_the_real_model_through_to_gguf_files_that_answer(holdspace, gguf_file, tmp_path):
    out, chat = tmp_path / "run", Occasion(LINE, LINE).chat("explore")
    trained = holdspace("train", "exemplar", "--no-corpora", "--out", out, "--steps", 3, "--set", "batch_size=2")
    assert trained.returncode == 0, trained.stderr
    tuned = holdspace("train", "rlaif", "--out", out, "--steps", 1)
    assert tuned.returncode == 0, tuned.stderr
    base, lora, ppo = (
        surprise(path, [*chat, ("assistant", GOOD)]) for path in (gguf_file, out / "lora.gguf", out / "ppo.gguf")
    )
    assert base > lora != ppo
    with closing(open_file(File(out / "ppo.gguf"))) as model:
        assert len(model.ask(chat, temperature=0).text.split()) > 3


@needs_extras
@pytest.mark.parametrize("config", ["llama-3b", "llama-3b-distributed"])
def test_a_large_config_stops_resumes_and_converts_faithfully_on_a_tiny_model(tiny_llama, tmp_path, config):
    import torch
    from peft import PeftModel
    from transformers import AutoModelForCausalLM

    from holdspace.training.tuning import stages
    from holdspace.training.tuning.feed import ChatTokenizer
    from holdspace.training.tuning.lora import Run, read_config

    changes = [
        f"base={tiny_llama}",
        "device=cpu",
        "dtype=fp32",
        "batch_size=2",
        "max_steps_per_epoch=4",
        "optimizer.lr=0.01",
    ]
    said, chosen = [], read_config(config, changes)
    for minutes in (0, None) if config == "llama-3b" else (None,):
        run = Run(chosen, tiny_llama, tmp_path / "lessons.jsonl", tmp_path, steps=12, minutes=minutes)
        stages.gather_lessons(None, [], run, said.append)
        assert stages.supervised(run, "f16", said.append) == (minutes is None)
    assert config != "llama-3b" or any(line.startswith("Resuming from step") for line in said)
    messages = json.loads(run.lessons.read_text().splitlines()[0])["messages"]
    example = {key: torch.tensor([ids[:-1]]) for key, ids in ChatTokenizer(str(tiny_llama)).example(messages).items()}
    network = PeftModel.from_pretrained(AutoModelForCausalLM.from_pretrained(tiny_llama), tmp_path / "lora")
    expected = (
        network(input_ids=example["tokens"], labels=example["labels"]).loss.item()
        * (example["labels"] >= 0).sum().item()
    )
    assert surprise(tmp_path / "lora.gguf", [tuple(one.values()) for one in messages]) == pytest.approx(
        expected, rel=0.002
    )


@needs_extras
def test_a_run_goes_on_from_an_adapter(tiny_llama, tmp_path):
    from safetensors.numpy import load_file

    from holdspace.training.tuning import stages
    from holdspace.training.tuning.lora import Run, read_config

    def trained(name, *changes):
        (out := tmp_path / name).mkdir()
        config = read_config("smollm2-135m", [f"base={tiny_llama}", "batch_size=2", *changes])
        run = Run(config, tiny_llama, tmp_path / "lessons.jsonl", out, steps=3)
        stages.gather_lessons(None, [], run, print)
        stages.supervised(run, "f16", print)
        return load_file(out / "lora/adapter_model.safetensors")

    first, second = trained("first"), trained("second", f"start={tmp_path / 'first/lora'}", "optimizer.lr=0")
    assert all(weight.any() and (weight == second[name]).all() for name, weight in first.items())
    with pytest.raises(InputError, match="no adapter to start from"):
        read_config("smollm2-135m", [f"start={tmp_path}"])


@needs_extras
def test_the_same_ppo_loop_tunes_t5_and_resumes(assessor, tmp_path):
    from holdspace.training.tuning import kim
    from holdspace.training.tuning.policies import T5Policy
    from holdspace.training.tuning.ppo import Recipe, run_ppo

    tasks = [Task(Occasion(LINE, LINE), None, GOOD)]
    kim.fine_tune(kim.Study.base, tasks, tmp_path / "supervised", 2, 0, print)
    for steps in (1, 2):
        recipe = Recipe(tmp_path, steps, rate=1e-3, prompts=1, replies=3, temperature=1.5)
        assert run_ppo(T5Policy(tmp_path / "supervised"), tasks, Rewarder(assessor), recipe, print) == steps
    first, second = map(json.loads, (tmp_path / "ppo.jsonl").read_text().splitlines())
    assert first["kl"] == 0 != second["kl"]
