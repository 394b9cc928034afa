"""Fetching the public corpora."""

from pathlib import Path
from urllib.parse import quote

from holdspace.files import read_data
from holdspace.models.download import download
from holdspace.records import Record


class Source(Record):
    credit: str
    terms: str
    repository: str = ""  # with its commit
    files: dict[str, str] = {}
    each: str = "-"  # the words that fill {each} in `files`
    by_hand: str = ""  # what to do for a corpus that has no public address

    def fetch(self, host: str, folder: Path) -> None:
        for word in self.each.split():
            for there, here in self.files.items():
                url = f"{host.rstrip('/')}/{self.repository}/{quote(there.format(each=word))}"
                download(url, folder / here.format(each=word))


def load_sources() -> dict[str, Source]:
    return {
        name: Source.model_validate(one) for name, one in read_data(Path(__file__).with_name("sources.yaml")).items()
    }
