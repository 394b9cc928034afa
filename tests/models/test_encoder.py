import pytest
from hypothesis import given
from hypothesis import strategies as st

from holdspace.errors import HoldspaceError
from holdspace.models import WEIGHTS
from holdspace.models.encoder import Encoder
from holdspace.models.language import reads_as_english
from holdspace.models.tokens import context_of
from holdspace.models.vocabulary import Vocabulary
from tests.lines import HARSH, SKILLED


def test_a_long_reply_is_read_to_its_end(assessor):
    reply = "That sounds like a very hard week for you. " * 200 + "What happened next?"
    last = assessor.encoder.read_reply(reply, "I had a bad week.").sentences[-1]
    assert last.span.of(reply) == "What happened next?"
    assert last.moves["open"] > 0.5


def test_typed_special_tokens_are_ordinary_text(assessor):
    tokens = assessor.encoder.tokens
    *typed, separator = tokens.context("[SEP]").ids
    assert separator not in typed


def test_replies_packed_together_are_read_as_if_alone(assessor):
    replies = ["That sounds hard.", "You brought it on yourself, and you know it.", "What happened?"]
    together = assessor.encoder.read_apart(replies, "I lost my job.")
    for reply, packed in zip(replies, together, strict=True):
        assert assessor.encoder.read_apart([reply], "I lost my job.")[0] == pytest.approx(packed, abs=1e-4)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Thats  REALY exausting", "that's really exhausting"),
        ("idk, she texted my fiance", "idk, she texted my fiance"),
        ("You needn’t apologise", "you needn't apologise"),
    ],
)
def test_typos_are_mended_and_real_words_left_alone(assessor, typed, read):
    assert assessor.embedder.speller.standard(typed) == read


def test_a_short_turn_borrows_the_one_before_as_context():
    assert (
        context_of(["My brother has stopped speaking to me.", "Yes."]) == "My brother has stopped speaking to me. Yes."
    )


@pytest.mark.parametrize(
    ("text", "english"),
    [
        ("im sory thats realy hard, wat happend", True),
        ("ok", True),
        ("Hi Priya", True),
        ("Lo siento", False),
        ("Olen pahoillani, se kuulostaa raskaalta", False),
        ("Lo siento mucho, eso suena muy difícil.", False),
        ("Das tut mir wirklich leid, das klingt sehr schwer.", False),
        ("Je suis désolé, ça doit être très difficile pour toi.", False),
        ("这听起来真的很难", False),
    ],
)
def test_english_is_told_from_other_languages(text, english):
    assert reads_as_english(text) is english


LEAN, WHOLE = (Vocabulary(WEIGHTS / "assessor-tokenizer.json", lean) for lean in (True, False))


@given(st.text() | st.lists(st.sampled_from([*" ".join(SKILLED + HARSH).split(), "😔", "naïve", "zzxq"])).map(" ".join))
def test_the_lean_vocabulary_cuts_text_as_the_whole_one_does(text):
    assert LEAN.ids(text.lower()) == WHOLE.ids(text.lower())


def test_a_missing_model_is_named(tmp_path):
    with pytest.raises(HoldspaceError, match=r"assessor\.onnx is missing"):
        Encoder(tmp_path)
