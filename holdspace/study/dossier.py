"""All that is stored about a trainee, for them to take away."""

import json
from pathlib import Path
from typing import Any

from holdspace.files import write_whole
from holdspace.records import PHASES
from holdspace.store.conversations import ConversationLog, conversations_of
from holdspace.store.database import Database, now
from holdspace.store.trainees import Trainee
from holdspace.study.forms import Sitting
from holdspace.study.progress import progress_of


def conversation_record(log: ConversationLog) -> dict[str, Any]:
    conversation, turns = log.conversation(), log.turns()
    details = [(turn, turn.model_dump(mode="json", exclude={"taken_back", "reply"})) for turn in turns]
    return {
        "id": conversation.id,
        "scenario": conversation.scenario["id"],
        **conversation.model_dump(mode="json", include={"seed", "started_at", "ended_at", "debrief"}),
        "messages": [message.model_dump() for message in log.messages()],
        "turns": [detail for turn, detail in details if not turn.taken_back],
        "retried": [{"role": "helper", "text": turn.reply, **detail} for turn, detail in details if turn.taken_back],
    }


def write_dossier(database: Database, trainee: Trainee, place: Path) -> Path:
    """To that file, or to a new one in that folder."""
    logs = conversations_of(database, trainee)
    dossier = {
        "holdspace_export": 1,
        "trainee": trainee.name,
        "exported_at": now(),
        "conversations": [conversation_record(log) | {"draft": log.draft()} for log in logs],
        "tests": {phase: _test_record(Sitting(database, trainee, phase)) for phase in PHASES},
        "progress": progress_of(database, trainee).model_dump(mode="json"),
    }
    stamp = "".join(filter(str.isdigit, now()))[:14]
    path = place / f"holdspace-export-{stamp}.json" if place.is_dir() else place
    write_whole(path, json.dumps(dossier, indent=1, ensure_ascii=False) + "\n")
    return path.absolute()


def _test_record(sitting: Sitting) -> dict[str, Any]:
    said = {item.id: item.seeker for item in sitting.items}
    answers = [{"seeker": said[one.item], **one.model_dump(mode="json", exclude={"id"})} for one in sitting.answers()]
    return {"form": sitting.form, "answers": answers, "draft": sitting.kept.draft()}
