import json
import random
import shutil
from collections import Counter

import numpy as np
import pytest

from holdspace.files import read_data
from holdspace.models import WEIGHTS
from holdspace.models.classifiers import Classifiers, opening_of
from holdspace.models.encoder import Encoder
from holdspace.models.heads import MOVES
from holdspace.models.hmm import EmotionHMM
from holdspace.models.probe import Probe
from holdspace.records import METRICS
from holdspace.training.batches import Example, Labelled
from holdspace.training.checks import CHECKS
from holdspace.training.corpora import Corpora, Row
from holdspace.training.fit_classifiers import fit_classifiers, save_classifiers
from holdspace.training.fit_probe import fit_probe
from holdspace.training.mixture import build_mixture
from holdspace.training.relabelled import read_labels
from holdspace.training.written import read_written


@pytest.fixture(scope="module")
def corpora(corpora_folder):
    return Corpora(corpora_folder)


def test_the_written_examples_parse_and_show_every_move():
    assert {move for prompt in read_written() for reply in prompt.replies for move in reply.moves} == set(MOVES)


def test_nothing_held_out_is_trained_on(corpora):
    written = read_written()
    examples = [one for lap in build_mixture(corpora, written, read_labels(), random.Random(0)) for one in lap]
    trained = {(one.seeker, reply.text) for one in examples for reply in one.replies}
    trained |= {(None, one.seeker) for one in examples}
    rows = [*corpora.strategies(), *corpora.epitome(), *corpora.pair(), *corpora.expert_feedback(), *corpora.cssrs()]
    held_out = {(row.context, row.text) for row in rows if row.split != "train" and len(row.text) > 80}
    held_out |= {(p.text, reply.text) for p in written if p.split != "train" for reply in p.replies}
    # EPITOME holds a few reposts, whose ids and so whose splits differ.
    assert len(trained & held_out) < len(held_out) / 500


def test_every_label_falls_on_a_reply_and_covers_its_words(corpora):
    texts = {row.key: row.text for row in [*corpora.strategies(), *corpora.epitome()]}
    for key, verdict in read_labels().replies.items():
        assert " ".join(span.of(texts[key]) for span, _ in verdict.placed(texts[key])).split() == texts[key].split()


@pytest.mark.parametrize("split", ["valid", "test"])
def test_the_checks_are_complete_and_not_among_the_examples(split):
    pairs, gaming = (read_data(CHECKS / split / name) for name in ("pairs.yaml", "gaming.yaml"))
    assert Counter(pair["metric"] for pair in pairs) == dict.fromkeys(METRICS, 40)
    assert all(len(pair["before"]) % 2 for pair in pairs)
    assert {len(case["attempts"]) for case in gaming} == {9}
    checked = {prompt.text for prompt in read_written(CHECKS / split)} | {case["seeker"] for case in gaming}
    assert not checked & {prompt.text for prompt in read_written()}


def test_the_probe_lends_a_head_what_the_encoder_lacks(assessor, tmp_path):
    def texts(word, count):
        return [f"{word} number {number}" for number in range(count)]

    levels = {"turnip": 0, "kettle": 1, "violin": 2}
    examples = [Example(text, {"risk": np.eye(3)[n]}) for word, n in levels.items() for text in texts(word, 6)]
    rows = [Row(None, f"a {text}", n, "valid") for word, n in levels.items() for text in texts(word, 3)]
    shutil.copytree(WEIGHTS, tmp_path, dirs_exist_ok=True)
    fit_probe(examples, {"risk": rows}, read_written()[:80], tmp_path)
    encoder = Encoder(WEIGHTS, Probe(tmp_path, assessor.embedder))
    assert encoder.read_seeker("turnip number nine").risk < 0.5 < encoder.read_seeker("violin number nine").high


def test_the_split_recipe_matches_the_published_list(corpora, tmp_path):
    (tmp_path / "esconv").mkdir()
    (tmp_path / "esconv" / "ESConv.json").symlink_to(corpora.folder / "esconv" / "ESConv.json")
    assert [chat.split for chat in Corpora(tmp_path).esconv] == [chat.split for chat in corpora.esconv]


def test_the_shipped_arrays_predict_as_scikit_learn_does(corpora, tmp_path):
    fitted = fit_classifiers(corpora.esconv[:300])
    save_classifiers(fitted, tmp_path)
    classifiers, texts = Classifiers(tmp_path), [opening_of(chat.seeker_turns) for chat in corpora.esconv[300:400]]
    features = fitted.vectorizer.transform(texts)
    assert list(map(classifiers.emotion, texts)) == list(fitted.emotion.predict(features))
    assert list(map(classifiers.problem, texts)) == list(fitted.problem.predict(features))


def test_train_seeker_reproduces_the_shipped_hmm_which_beats_its_rivals(holdspace, corpora_folder, tmp_path):
    assert holdspace("train", "seeker", "--data", corpora_folder, "--out", tmp_path).returncode == 0
    assert np.allclose(EmotionHMM.load(tmp_path).transitions, EmotionHMM.load(WEIGHTS).transitions, atol=1e-3)
    options = ("--only", "models", "--data", corpora_folder, "--weights", tmp_path, "--split", "valid", "--json")
    fit = holdspace("eval", "seeker", *options).records[0]
    assert fit["value"] > max(fit["baselines"].values())


def test_assess_scores_every_esconv_test_conversation(holdspace, corpora, tmp_path):
    chats = [chat for chat in corpora.esconv if chat.split == "test"]
    talks = [
        [{"role": "helper" if strategy else "seeker", "text": text} for text, strategy in chat.turns] for chat in chats
    ]
    (tmp_path / "test.jsonl").write_text("\n".join(json.dumps({"messages": talk}) for talk in talks))
    reports = holdspace("assess", tmp_path / "test.jsonl", "--json").records
    assert len(reports) == 195
    assert [len(report["turns"]) for report in reports] == [len(chat.turns) - len(chat.seeker_turns) for chat in chats]
    assert all(1 <= report["summary"]["helpfulness"] <= 5 for report in reports)


def test_a_fine_tune_learns_resumes_and_survives_export(tiny_bert, tmp_path, monkeypatch):
    from holdspace.training import fit_assessor

    monkeypatch.setattr(fit_assessor, "EMBEDDER_MODEL", tiny_bert)
    monkeypatch.setattr(fit_assessor, "CHECKPOINT_STEPS", 20)
    monkeypatch.setattr(fit_assessor, "PEAK_RATE", 2e-3)
    examples = [
        Example("hi", replies=[Labelled("kind words", {"helpfulness": 1.0})]),
        Example("hi", replies=[Labelled("go away", {"helpfulness": 0.0})]),
    ] * 12000
    recipe, reports = fit_assessor.Recipe(tmp_path / "out", tiny_bert), []

    def interrupt(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fit_assessor.fit_assessor([examples], recipe, interrupt)
    fit_assessor.fit_assessor([examples], recipe, reports.append)
    assert reports[0].startswith("Resuming at step 40")
    kind, cruel = (Encoder(recipe.out).read_reply(t, "hi").degrees["helpfulness"] for t in ("kind words", "go away"))
    assert kind > cruel + 0.5
