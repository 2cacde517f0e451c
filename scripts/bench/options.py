"""What the command line hands to each part."""

import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

ROOT = Path(__file__).parents[2]


class Source(NamedTuple):
    name: str
    folder: Path  # it holds app.py


THIS = Source("this tree", ROOT)


class Options(NamedTuple):
    compared: Source | None
    guests: int
    seed: int

    @property
    def sources(self) -> list[Source]:
        return [self.compared, THIS] if self.compared else [THIS]


@contextmanager
def unpacked(commit: str) -> Iterator[Source]:
    """The commit gets its own packages, beside its app.py, where Python looks first."""
    archive = subprocess.check_output(["git", "archive", "--end-of-options", commit], cwd=ROOT)
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
        install = ["install", "--quiet", "--target", ".", "--requirement", "requirements.txt"]
        subprocess.run([sys.executable, "-m", "pip", *install], cwd=folder, check=True)
        yield Source(commit, Path(folder))
