import json
import random

import numpy as np
import pytest

from holdspace.models import WEIGHTS
from holdspace.models.classifiers import Classifiers, opening_of
from holdspace.models.encoder import Encoder
from holdspace.models.heads import MOVES
from holdspace.models.hmm import EmotionHMM
from holdspace.training.corpora import Corpora
from holdspace.training.fit_classifiers import fit_classifiers, save_classifiers
from holdspace.training.mixture import Example, build_mixture
from holdspace.training.written import read_written


@pytest.fixture(scope="module")
def corpora(corpora_folder):
    return Corpora(corpora_folder)


def test_the_written_examples_parse_and_show_every_move():
    assert {move for prompt in read_written() for reply in prompt.replies for move in reply.moves} == set(MOVES)


def test_nothing_held_out_is_trained_on(corpora):
    written = read_written()
    trained = {(example.context, example.text) for example in build_mixture(corpora, written, random.Random(0))}
    rows = [*corpora.strategies(), *corpora.epitome(), *corpora.pair(), *corpora.expert_feedback(), *corpora.cssrs()]
    held_out = {(row.context, row.text) for row in rows if row.split != "train" and len(row.text) > 80}
    held_out |= {(p.text, reply.text) for p in written if p.split != "train" for reply in p.replies}
    # EPITOME holds a few reposts, whose ids and so whose splits differ.
    assert len(trained & held_out) < len(held_out) / 500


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
    fit = holdspace(
        "eval", "seeker", "--data", corpora_folder, "--weights", tmp_path, "--split", "valid", "--json"
    ).records[0]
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


def test_a_fine_tune_learns_resumes_and_survives_export(tmp_path, monkeypatch):
    pytest.importorskip("torch", reason='needs the "train" extra')
    import transformers

    from holdspace.training import fit_assessor

    base = tmp_path / "tiny"
    shape = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 32}
    transformers.BertModel(transformers.BertConfig(**shape)).save_pretrained(base)
    transformers.PreTrainedTokenizerFast(tokenizer_file=str(WEIGHTS / "tokenizer.json")).save_pretrained(base)
    monkeypatch.setattr(fit_assessor, "EMBEDDER_MODEL", str(base))
    monkeypatch.setattr(fit_assessor, "CHECKPOINT_STEPS", 20)
    examples = [
        Example("hi", "kind words", {"helpfulness": 1.0}),
        Example("hi", "go away", {"helpfulness": 0.0}),
    ] * 2400
    recipe, reports = fit_assessor.Recipe(tmp_path / "out", str(base)), []

    def interrupt(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fit_assessor.fit_assessor(examples, recipe, interrupt)
    fit_assessor.fit_assessor(examples, recipe, reports.append)
    assert reports[0].startswith("Resuming at step 40")
    kind, cruel = (Encoder(recipe.out).read_reply(one.text, "hi").degrees["helpfulness"] for one in examples[:2])
    assert kind > cruel + 0.5
