from pathlib import Path

import yaml

import holdspace
from holdspace.files import read_data


def test_the_packages_data_reads_the_same_without_libyaml():
    paths = list(Path(holdspace.__file__).parent.rglob("*.yaml"))
    assert [yaml.safe_load(path.read_text("utf-8")) for path in paths] == [read_data(path) for path in paths] != []
