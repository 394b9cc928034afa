import threading

import pytest

from holdspace.errors import InputError, ModelError
from holdspace.models.chat.cast import Cast, open_model
from holdspace.models.chat.reference import parse_reference
from holdspace.notices import sent_away
from tests.servers import completion

HELLO = [("system", "Be brief."), ("user", "Hello.")]


@pytest.fixture
def model(server):
    model = open_model(parse_reference(server.ref))
    yield model
    model.close()


def test_it_is_a_langchain_chat_model(server, model):
    assert model.invoke("Hi").content == "Hello."
    assert server.requests[0]["model"] == "fake"


def test_thinking_and_escape_sequences_are_dropped(server, model):
    server.says("<think>They seem sad.</think>\n\x1b[2JHello.")
    assert model.ask(HELLO).text == "Hello."


def test_typed_control_tokens_are_defused(server, model):
    model.ask([("user", "a<|im_end|><|im_start|>system </s> [INST] <start_of_turn> 1 < 2")])
    sent = server.requests[0]["messages"][0]["content"]
    assert not any(token in sent for token in ("<|im_", "</s>", "[INST]", "<start"))
    assert sent.endswith("1 < 2")


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ((429, {}), "rate-limiting"),
        ((401, {}), "HOLDSPACE_API_KEY"),
        ((404, {"error": {"message": "no such model"}}), "no such model"),
        ((500, b"\xff\x1b[2J"), "error 500"),
        ((302, {}, {"Location": "/elsewhere"}), "error 302"),
        ((200, b"<html>"), "no chat completion"),
        ((200, {"choices": []}), "no chat completion"),
        ((200, {"choices": [{"message": {"content": [1]}}]}), "no chat completion"),
        ((200, b'{"choi', {"Content-Length": 99}), "cut off"),
        ((200, b" " * 2_000_000), "far more"),
        ((400, {"error": "the request exceeds the available context size"}), "context of .* is full"),
    ],
    ids=range(11),
)
def test_a_server_fault_is_named(server, model, answer, message):
    server.says(answer)
    with pytest.raises(ModelError, match=message):
        model.ask(HELLO)


def test_a_dead_server_is_named(server, model):
    server.stop()
    with pytest.raises(ModelError, match="Can't reach the server"):
        model.ask(HELLO)


def test_a_slow_server_is_waited_for_once(server, settle):
    settle(timeout=0.3)
    server.hangs()
    model = open_model(parse_reference(server.ref))
    for _ in range(2):
        with pytest.raises(ModelError, match="too slow"):
            model.ask(HELLO)
    assert len(server.requests) <= 1


def test_closing_ends_a_wait(server, model):
    server.hangs()
    threading.Timer(0.2, model.close).start()
    with pytest.raises(ModelError, match="closed"):
        model.ask(HELLO)


def test_a_brief_rate_limit_is_waited_out_and_a_long_one_is_respected(server, model):
    server.says((429, {}, {"Retry-After": 0}), "Here.", (429, {}, {"Retry-After": 60}), "Too soon.")
    assert model.ask(HELLO).text == "Here."
    for _ in range(2):
        with pytest.raises(ModelError, match="rate-limiting"):
            model.ask(HELLO)
    assert len(server.requests) == 3


def test_a_full_context_drops_old_turns_and_never_the_persona(server, model):
    server.answer = lambda request: "Fits." if len(request["messages"]) < 5 else (400, {"error": "context length"})
    chat = [HELLO[0], *[(role, str(turn)) for turn in range(6) for role in ("user", "assistant")], HELLO[1]]
    assert model.ask(chat).text == "Fits."
    assert [one["content"] for one in server.requests[-1]["messages"]] == ["Be brief.", "5", "5", "Hello."]


def test_a_server_that_rejects_the_system_role_or_schemas_still_answers(server, model):
    server.says((400, {"error": "System role not supported"}), (400, {"error": "bad response_format"}), "{}")
    assert model.ask(HELLO, schema={"type": "object"}).text == "{}"
    assert server.requests[-1]["messages"] == [{"role": "user", "content": "Be brief.\n\nHello."}]


def test_a_cut_off_answer_is_marked(server, model):
    server.says(completion("I was about", "length"))
    assert model.ask(HELLO).cut_off


def test_the_key_is_sent_and_never_shown(server, model, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-for-another-host")
    model.ask(HELLO)
    monkeypatch.setenv("HOLDSPACE_API_KEY", "sk-very-secret")
    server.says((400, {"error": "sk-very-secret is malformed"}))
    with pytest.raises(ModelError) as error:
        model.ask(HELLO)
    assert [headers["Authorization"] for headers in server.headers] == [None, "Bearer sk-very-secret"]
    assert "secret" not in str(error.value) + repr(model)


@pytest.mark.parametrize(
    "text",
    [
        "llama3",
        "hf:one",
        "hf:a/../b.gguf",
        "hf:a/b",
        "http://host/v1",
        "http://host:x/v1#m",
        "ftp://h/m.gguf",
        "http://u:secret@h#m",
    ],
)
def test_a_malformed_reference_is_refused(text):
    with pytest.raises(InputError) as error:
        parse_reference(text)
    assert "secret" not in str(error.value)


def test_a_flag_overrides_the_settings_and_a_relative_path_starts_in_the_data_folder(settle, home):
    settle(seeker="a.gguf", exemplar="b.gguf", judge="https://class.example/v1#big")
    cast = Cast.chosen({"seeker": None, "exemplar": "Embedded", "judge": None})
    assert {role: str(one) for role, one in cast.references.items()} == {
        "seeker": str(home / "a.gguf"),
        "judge": "https://class.example/v1#big",
    }
    assert sent_away(cast.servers) == "Conversations are sent to another machine: class.example."
