"""Shards: files of labelled positions of one size."""

from pathlib import Path

import numpy as np

from records import Record, parse
from teacher import Label


def write(path: Path, labelled: list[tuple[Record, Label]]) -> None:
    """Write a shard whole or not at all."""
    partial = path.with_suffix(".partial")
    with partial.open("wb") as out:
        np.savez(
            out,
            records=np.array("".join(record.line() + "\n" for record, _ in labelled).encode()),
            policy=np.array([label.policy for _, label in labelled], np.float16),
            ownership=np.array([label.ownership for _, label in labelled], np.float16),
            win=np.array([label.win for _, label in labelled], np.float32),
            lead=np.array([label.lead for _, label in labelled], np.float32),
        )
    partial.rename(path)


def read(path: Path) -> list[tuple[Record, Label]]:
    """Return what `write` was given."""
    with np.load(path) as shard:
        records = map(parse, shard["records"].item().decode().splitlines())
        policy, ownership = (shard[name].astype(np.float32) for name in ("policy", "ownership"))
        labels = map(Label, policy, ownership, shard["win"].tolist(), shard["lead"].tolist())
    return list(zip(records, labels, strict=True))
