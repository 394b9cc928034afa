"""Which model plays which role."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal, get_args

from holdspace.models.chat.reference import EMBEDDED, File, Reference, Server, models_folder, parse_reference
from holdspace.settings import data_folder, load_settings

if TYPE_CHECKING:
    from holdspace.models.chat.base import ChatModel
    from holdspace.models.chat.local import LocalModel

Role = Literal["seeker", "exemplar", "judge", "generator"]
ROLES: tuple[Role, ...] = get_args(Role)
_RETIRED_ADAPTERS = (b"f20768e7c27b4a9e",)  # how their SHA-256 digests start


def tuned_exemplar() -> Path:
    return models_folder() / "holdspace-exemplar.gguf"


def tuned_exemplar_stamp() -> Path:
    """Says what it was built from, starting with the adapter's digest."""
    return tuned_exemplar().with_suffix(".source")


def tuned_exemplar_is_outdated() -> bool:
    """Whether it was built from an earlier release's adapter, whose replies no longer pass the gate."""
    stamp = tuned_exemplar_stamp()
    return stamp.is_file() and stamp.read_bytes().startswith(_RETIRED_ADAPTERS)


@dataclass
class Cast:
    """A role that is left out is played by the embedded engine. No model starts until it is asked for."""

    references: dict[Role, Reference] = field(default_factory=dict)
    judge_checked: bool = True
    _open: dict[object, "ChatModel"] = field(default_factory=dict, init=False)
    _closed: bool = field(default=False, init=False)

    @classmethod
    def chosen(cls, flags: dict[Role, str | None]) -> "Cast":
        """For the roles in `flags`: by the flag, else by settings.yaml, else the exemplar that `model setup` built."""
        references: dict[Role, Reference] = {}
        for role, flag in flags.items():
            text = getattr(load_settings().models, role) if flag is None else flag
            if text is None and role == "exemplar" and tuned_exemplar().exists():
                references[role] = File(tuned_exemplar())
            elif text is not None and text.strip().lower() not in EMBEDDED:
                references[role] = parse_reference(text, data_folder() if flag is None else Path())
        return cls(references)

    @property
    def servers(self) -> list[Server]:
        return list({one.host: one for one in self.references.values() if isinstance(one, Server)}.values())

    def model(self, role: Role) -> "ChatModel | None":
        if (reference := self.references.get(role)) is None:
            return None
        # A file gets a process for each role, which keeps that role's prompt evaluated. They share the weights.
        key = reference if isinstance(reference, Server) else role
        if key not in self._open:
            self._open[key] = open_model(reference)
        if self._closed:
            self._open[key].close()
        return self._open[key]

    def warm_up(self) -> None:
        for model in filter(None, map(self.model, self.references)):
            model.warm_up()

    def close(self) -> None:
        self._closed = True
        for model in list(self._open.values()):
            model.close()


def open_model(reference: Reference) -> "ChatModel":
    if isinstance(reference, File):
        return open_file(reference)
    from holdspace.models.chat.server import ServerModel

    return ServerModel(label=reference.name, timeout=load_settings().models.timeout, server=reference)


def open_file(file: File) -> "LocalModel":
    from holdspace.models.chat.local import LocalModel

    options = load_settings().models.model_dump(include={"timeout", "context", "threads", "gpu_layers"})
    return LocalModel(label=file.name, file=file, **options)
