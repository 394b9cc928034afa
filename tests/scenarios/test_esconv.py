import json

import pytest

from holdspace.errors import InputError
from holdspace.scenarios.esconv import import_conversation

# Model-written, in ESConv's shape.
TURNS = [
    ("seeker", "Hello there, how are you?", None),
    ("supporter", "Hello. What has been going on?", "Question"),
    ("seeker", "Well, my landlord is selling the flat: I have six weeks", None),
    ("supporter", "Where could you go?", "Question"),
    ("seeker", "My sister has a sofa but she lives two hours away.", None),
    ("supporter", "You could ring the council.", "Providing Suggestions"),
    ("seeker", "Maybe I could ring them on my lunch break.", None),
]
CHAT = {
    "emotion_type": "nervousness",
    "problem_type": "Housing",
    "situation": "I am losing my home and I can't stop worrying",
    "dialog": [{"speaker": who, "content": text, "annotation": {"strategy": how}} for who, text, how in TURNS],
}


def written(tmp_path, value, encoding="utf-8"):
    (path := tmp_path / "chats.json").write_text(json.dumps(value, indent=2), encoding)
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_what_the_seeker_told_becomes_facts_and_small_talk_does_not(tmp_path, encoding):
    case = import_conversation(written(tmp_path, [{**CHAT, "dialog": []}, CHAT], encoding), 1)
    assert (case.id, case.emotion, case.opening) == ("chats-1", "anxiety", f"{CHAT['situation']}.")
    assert [(fact.text, fact.asks) for fact in case.facts] == [
        ("My landlord is selling the flat: I have six weeks.", ["What has been going on?"]),
        ("My sister has a sofa but she lives two hours away.", ["Where could you go?"]),
    ]


@pytest.mark.parametrize(
    ("value", "index", "cause"),
    [
        ([CHAT, CHAT], 2, "from 0 to 1"),
        ({"messages": []}, 0, "not in ESConv's format"),
        ({**CHAT, "dialog": [1, None]}, 0, "says too little"),
        ({**CHAT, "emotion_type": "ennui"}, 0, '"ennui" is unknown'),
        ([CHAT, 5], 1, "a field is missing"),
    ],
)
def test_a_conversation_that_cannot_be_imported_is_refused_with_the_cause(tmp_path, value, index, cause):
    with pytest.raises(InputError, match=cause):
        import_conversation(written(tmp_path, value), index)


def test_a_real_conversation_imports(corpora_folder):
    assert len(import_conversation(corpora_folder / "esconv" / "ESConv.json", 1).facts) >= 5
