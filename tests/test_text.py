from hypothesis import given
from hypothesis import strategies as st

from holdspace.text import printable, sentences


def split(text):
    return [span.of(text) for span in sentences(text)]


def test_sentences_break_at_stops_new_lines_and_but():
    assert split("I'm sorry. That's hard, but it'll pass\nAsk Dr. Rao?") == [
        "I'm sorry.",
        "That's hard,",
        "but it'll pass",
        "Ask Dr. Rao?",
    ]


@given(st.text())
def test_sentences_keep_every_visible_character_in_order(text):
    assert "".join("".join(split(text)).split()) == "".join(text.split())


def test_printable_drops_terminal_escapes_and_keeps_text():
    assert printable("\x1b[31mred\x1b]0;title\x07 [/b] 😀\r\né\x00") == "red [/b] 😀\né"
