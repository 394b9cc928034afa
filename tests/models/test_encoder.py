import pytest

from holdspace.errors import HoldspaceError
from holdspace.models.encoder import Encoder
from holdspace.models.language import reads_as_english
from holdspace.models.tokens import context_of


def test_a_long_reply_is_read_to_its_end(assessor):
    reply = "That sounds like a very hard week for you. " * 200 + "What happened next?"
    last = assessor.encoder.read_reply(reply, "I had a bad week.").sentences[-1]
    assert last.span.of(reply) == "What happened next?"
    assert last.moves["open"] > 0.5


def test_typed_special_tokens_are_ordinary_text(assessor):
    tokens = assessor.encoder.tokens
    assert tokens.single("[SEP]").count(tokens.rank("[SEP]")) == 1


def test_a_short_turn_borrows_the_one_before_as_context():
    assert (
        context_of(["My brother has stopped speaking to me.", "Yes."]) == "My brother has stopped speaking to me. Yes."
    )


@pytest.mark.parametrize(
    ("text", "english"),
    [
        ("im sory thats realy hard, wat happend", True),
        ("ok", True),
        ("Lo siento mucho, eso suena muy difícil.", False),
        ("Das tut mir wirklich leid, das klingt sehr schwer.", False),
        ("Je suis désolé, ça doit être très difficile pour toi.", False),
        ("这听起来真的很难", False),
    ],
)
def test_english_is_told_from_other_languages(assessor, text, english):
    assert reads_as_english(text, assessor.encoder.tokens) is english


def test_a_missing_model_is_named(tmp_path):
    with pytest.raises(HoldspaceError, match=r"assessor\.onnx is missing"):
        Encoder(tmp_path)
