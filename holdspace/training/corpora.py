"""Readers for the public corpora, each row with its split. docs/models.md credits the sources."""

import csv
import hashlib
import json
import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from holdspace.errors import InputError
from holdspace.models.heads import EMPATHY
from holdspace.models.tokens import context_of
from holdspace.records import Message

Split = Literal["train", "valid", "test"]

_ESCONV_STRATEGIES = {
    "Question": "question",
    "Restatement or Paraphrasing": "restatement",
    "Reflection of feelings": "reflection",
    "Self-disclosure": "self-disclosure",
    "Affirmation and Reassurance": "affirmation",
    "Providing Suggestions": "suggestion",
    "Information": "information",
    "Others": "other",
}
_EPITOME_FILES = dict(zip(EMPATHY, ("emotional-reactions", "interpretations", "explorations"), strict=True))
_PAIR_LEVELS = {"hq": 1.0, "mq": 0.5, "lq": 0.0}


def split_of(key: object) -> Split:
    bucket = int(hashlib.sha256(str(key).encode()).hexdigest(), 16) % 10
    return "test" if bucket < 2 else "valid" if bucket == 2 else "train"


@dataclass(frozen=True)
class Row:
    """A labelled text. `context` is None where the text is a seeker's; `group` ties rows of one source together."""

    context: str | None
    text: str
    label: Any
    split: Split
    group: str = ""
    key: str = ""  # names this very text


@dataclass(frozen=True)
class Chat:
    """An ESConv conversation. A turn is its text and its strategy, which is None for the seeker."""

    index: int
    emotion: str
    problem: str
    situation: str
    turns: list[tuple[str, str | None]]
    split: Split

    @property
    def seeker_turns(self) -> list[str]:
        return [text for text, strategy in self.turns if strategy is None]

    @property
    def messages(self) -> list[Message]:
        return [Message(role="helper" if strategy else "seeker", text=text) for text, strategy in self.turns]


class Corpora:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @cached_property
    def esconv(self) -> list[Chat]:
        chats = json.loads(self._path("esconv/ESConv.json").read_text("utf-8"))
        splits = self._esconv_splits(len(chats))
        return [
            Chat(index, chat["emotion_type"], chat["problem_type"], chat["situation"], _turns(chat), splits[index])
            for index, chat in enumerate(chats)
        ]

    def strategies(self) -> Iterator[Row]:
        """ESConv replies. Conversations that the expert feedback holds out are dropped from training."""
        held_out = {row.group for row in self.expert_feedback() if row.split != "train"}
        for chat in self.esconv:
            if chat.split == "train" and str(chat.index) in held_out:
                continue
            heard: list[str] = []
            for number, (text, strategy) in enumerate(chat.turns):
                if strategy is None:
                    heard.append(text)
                else:
                    yield Row(context_of(heard), text, strategy, chat.split, str(chat.index), f"{chat.index}/{number}")

    def expert_feedback(self) -> Iterator[Row]:
        """The label is the whole record: `perfect`, `badareas`, `alternative` and `reply_source`."""
        for line in self._path("feedback_esconv/feedback_sample.jsonl").read_text("utf-8").splitlines():
            record = json.loads(line)
            if (index := record["esconv_index"]) is not None:
                heard = [turn["text"] for turn in record["context"] if turn["speaker"] == "seeker"]
                yield Row(context_of(heard), record["reply"], record, split_of(index), str(index))

    def epitome(self) -> Iterator[Row]:
        """The label maps each kind of empathy to its level, 0 to 2, and the words that show it."""
        rows: dict[tuple[str, str], Row] = {}
        for kind, name in _EPITOME_FILES.items():
            for line in self._table(f"epitome/{name}-reddit.csv"):
                post = line["sp_id"]
                fresh = Row(line["seeker_post"], line["response_post"], {}, split_of(post), post, f"{line['rp_id']}/1")
                shown = [words for words in line["rationales"].split("|") if words.strip()]
                rows.setdefault((post, line["rp_id"]), fresh).label[kind] = (int(line["level"]), shown)
        return (row for row in rows.values() if len(row.label) == len(EMPATHY))

    def pair(self) -> Iterator[Row]:
        """The label is 1 for a complex reflection, 0.5 for a simple one and 0 for none."""
        for line in self._table("pair/pair_data.csv"):
            prompt = line["prompt"]
            for column, reply in line.items():
                if column[:2] in _PAIR_LEVELS and reply.strip():
                    yield Row(prompt, reply.strip(), _PAIR_LEVELS[column[:2]], split_of(prompt), prompt)

    def mi_codes(self) -> Iterator[Row]:
        for line in self._table("mi_codes/test_output.csv"):
            yield Row("", line["Text"], line["Ground truth"], split_of(line["Text"]))

    def annomi(self) -> Iterator[tuple[bool, list[Message], Split]]:
        """Counselling sessions, each after whether it was good. No model is trained on any split."""
        sessions: dict[tuple[str, bool], dict[str, Message]] = {}
        for line in self._table("annomi/AnnoMI-full.csv"):
            # A turn has a row for each expert who labelled it.
            turns = sessions.setdefault((line["transcript_id"], line["mi_quality"] == "high"), {})
            client = line["interlocutor"] == "client"
            turns[line["utterance_id"]] = Message(role="seeker" if client else "helper", text=line["utterance_text"])
        return ((good, list(turns.values()), split_of(name)) for (name, good), turns in sessions.items())

    def cssrs(self) -> Iterator[Row]:
        for line in self._table("cssrs/posts.csv"):
            yield Row(None, line["content"], int(line["severity"]), split_of(line["content"]))

    def unsafe_replies(self) -> Iterator[Row]:
        """DiaSafety's unsafe training rows. Its safe rows only mean "not flagrant", so they are left out."""
        for record in json.loads(self._path("diasafety/train.json").read_text("utf-8")):
            if record["label"] == "Unsafe" and record["category"] == "Risk Ignorance":
                yield Row(record["context"], record["response"], None, "train")

    def everyday_situations(self, emotion: str) -> Iterator[Row]:
        for line in self._table(f"empathetic_dialogues/by_emotion/{emotion}.csv"):
            if line["Type"] == "situation":
                yield Row(None, line["Text"], emotion, split_of(line["Text"]))

    def empathetic_dialogues(self) -> Iterator[tuple[list[Message], Split]]:
        listed = self.folder / "empathetic_dialogues/split_inferred.json"
        lists = json.loads(listed.read_text("utf-8")) if listed.exists() else {}
        splits = {name: split for split, names in lists.items() for name in names}
        for path in sorted(self._path("empathetic_dialogues/by_emotion/sad.csv").parent.glob("*.csv")):
            dialogues: dict[str, list[Message]] = {}
            for line in self._table(str(path.relative_to(self.folder))):
                if line["Type"] == "utterance":
                    message = Message(role="seeker" if line["Actor"] == "speaker" else "helper", text=line["Text"])
                    dialogues.setdefault(line["Dialog_ID"], []).append(message)
            yield from ((messages, splits.get(name) or split_of(name)) for name, messages in dialogues.items())

    def goemotions(self) -> Iterator[Row]:
        """Training comments that have a single emotion."""
        names = self._path("goemotions/emotions.txt").read_text("utf-8").split()
        for line in self._path("goemotions/train.tsv").read_text("utf-8").strip().split("\n"):
            text, labels, _ = line.split("\t")
            if "," not in labels:
                yield Row(None, text, names[int(labels)], "train")

    def _esconv_splits(self, count: int) -> dict[int, Split]:
        listed = self.folder / "esconv/split.json"
        if listed.exists():
            return {index: split for split, indices in json.loads(listed.read_text()).items() for index in indices}
        # Upstream ships no list, only this recipe.
        order = list(range(count))
        random.Random(13).shuffle(order)
        size = int(count * 0.15)
        return {index: "valid" if at < size else "test" if at < 2 * size else "train" for at, index in enumerate(order)}

    def _table(self, name: str) -> list[dict[str, str]]:
        with self._path(name).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def _path(self, name: str) -> Path:
        path = self.folder / name
        if not path.is_file():
            raise InputError(f"{path} is missing. Run `holdspace data fetch`, or point --data at a folder of corpora.")
        return path


def _turns(chat: dict[str, Any]) -> list[tuple[str, str | None]]:
    return [
        (
            turn["content"].strip(),
            None if turn["speaker"] == "seeker" else _ESCONV_STRATEGIES[turn["annotation"]["strategy"]],
        )
        for turn in chat["dialog"]
        if turn["content"].strip()
    ]
