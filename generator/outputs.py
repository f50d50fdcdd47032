"""Writing results without losing anything.

An output folder keeps a record of the files that we wrote, with their checksums. Only those are ever
replaced or removed, and only once every new file is safely on disk.
"""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TypeAlias

from generator.errors import BadInput, Place, bad_input, problem

RECORD = ".duke-files.json"
Record: TypeAlias = dict[str, dict[str, str]]  # group -> path -> checksum


def publish(folder: Path, groups: Mapping[str, Mapping[str, bytes]]) -> None:
    """Write each group's files, and remove what the same group wrote before and no longer has."""
    try:
        _publish(folder, groups)
    except OSError as error:
        place = Place(str(error.filename2 or error.filename or folder))
        raise bad_input(place, "output.cannot-write", reason=error.strerror or str(error)) from error


def foreign_files(folder: Path, names: Iterable[str]) -> list[str]:
    """Those of `names` that exist, and that we did not write or somebody has changed since."""
    ours = {name: checksum for files in _read_record(folder).values() for name, checksum in files.items()}
    return [name for name in names if _on_disk(folder / name) not in (None, ours.get(name))]


def record_files(folder: Path, group: str, names: Iterable[str]) -> None:
    """Note files that another program wrote for us."""
    record = _read_record(folder) | {group: {name: _on_disk(folder / name) or "" for name in names}}
    (folder / RECORD).write_bytes(_record_bytes(record))


def _publish(folder: Path, groups: Mapping[str, Mapping[str, bytes]]) -> None:
    files = {name: data for group in groups.values() for name, data in group.items()}
    sums = {name: _checksum(data) for name, data in files.items()}
    changed = [name for name in files if _on_disk(folder / name) != sums[name]]
    if foreign := foreign_files(folder, changed):
        raise BadInput(problem(Place(str(folder / name)), "output.not-ours") for name in foreign)
    old = _read_record(folder)
    record = old | {group: {name: sums[name] for name in names} for group, names in groups.items()}
    kept = {name for names in record.values() for name in names}
    stale = [
        name
        for group in groups
        for name, checksum in old.get(group, {}).items()
        if name not in kept and _on_disk(folder / name) == checksum
    ]
    folder.mkdir(parents=True, exist_ok=True)
    new = {name: files[name] for name in changed} | {RECORD: _record_bytes(record)}
    staging = Path(tempfile.mkdtemp(prefix=".duke-", dir=folder))
    try:
        for index, data in enumerate(new.values()):
            (staging / f"new{index}").write_bytes(data)
        moves = [(folder / name, staging / f"old{index}") for index, name in enumerate([*stale, *new])]
        moves = [(source, target) for source, target in moves if source.exists()]
        _move_all(moves + [(staging / f"new{index}", folder / name) for index, name in enumerate(new)])
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    """All or nothing: a PDF that is open in a viewer cannot be replaced on Windows."""
    done = []
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            source.replace(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.replace(source)
        raise


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _on_disk(path: Path) -> str | None:
    """A file's checksum; None if nothing is there."""
    if path.is_symlink() or (path.exists() and not path.is_file()):
        return "not a file"
    return _checksum(path.read_bytes()) if path.exists() else None


def _record_bytes(record: Record) -> bytes:
    return json.dumps(record, indent=1, sort_keys=True).encode()


def _read_record(folder: Path) -> Record:
    """A damaged record vouches for nothing, and none vouches for a file outside its folder."""
    try:
        record = json.loads((folder / RECORD).read_bytes())
        return {
            group: {
                name: value
                for name, value in files.items()
                if not (Path(name).anchor or ".." in Path(name).parts)
            }
            for group, files in record.items()
        }
    except (OSError, ValueError, AttributeError, RecursionError):
        return {}
