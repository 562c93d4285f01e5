"""Training samples: labelled shards and corpus moves, encoded by the engine's own code."""

import random
import subprocess
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from records import Record, index_of

# The planes that tell the last moves: recentMove and afterPass in the Go package features.
HISTORY_PLANES = 0b111 << 16 | 1 << 29
# ownStone and enemyStone, likewise.
STONE_PLANES = 0b110
# Dead stones are judged from a bare board, so the net must cope without history.
FORGET_HISTORY = 0.1
# How the name of a shard ends if its labels come from a search.
SEARCHED = "-searched"


class Samples(NamedTuple):
    """Positions of one size. Where `valued` is 0 only the policy is known."""

    bits: Tensor
    bonus: Tensor
    policy: Tensor
    ownership: Tensor
    lead: Tensor
    win: Tensor
    valued: Tensor

    def take(self, rows: Tensor) -> "Samples":
        """Return some of the positions."""
        return Samples(*(field[rows] for field in self))


def join(parts: list[Samples]) -> Samples:
    """Concatenate samples of one size."""
    return Samples(*(torch.cat(fields) for fields in zip(*parts, strict=True)))


def encode(encoder: Path, lines: bytes, size: int, *flags: str) -> tuple[Tensor, Tensor]:
    """Return the planes and the bonus for each line."""
    command = [str(encoder), *flags]
    output = subprocess.run(command, input=lines, stdout=subprocess.PIPE, check=True).stdout
    words = torch.frombuffer(bytearray(output), dtype=torch.int32).view(-1, 1 + size * size)
    return words[:, 1:].reshape(-1, size, size), words[:, 0].view(torch.float32)


def read_shard(encoder: Path, path: Path, size: int) -> Samples:
    """Read what shards.write wrote."""
    with np.load(path) as shard:
        bits, bonus = encode(encoder, shard["records"].item(), size)
        policy, ownership, lead, win = (
            torch.from_numpy(shard[name]) for name in ("policy", "ownership", "lead", "win")
        )
    return Samples(bits, bonus, policy.clamp(min=0), ownership, lead, win, torch.ones(len(win)))


def corpus_moves(encoder: Path, games: list[Record], count: int) -> Samples:
    """Pick positions from games of one size, with the move that was played as the policy."""
    size = games[0].size
    lines, policy = [], torch.zeros(count, size * size + 1, dtype=torch.float16)
    for row, game in enumerate(random.choices(games, [g.length() for g in games], k=count)):
        turn = random.randrange(game.length())
        lines.append(replace(game, moves=game.moves[: 2 * turn]).line())
        policy[row, index_of(game.moves[2 * turn : 2 * turn + 2], size)] = 1
    bits, bonus = encode(encoder, "\n".join(lines).encode(), size)
    ownership, unknown = torch.zeros(count, size * size, dtype=torch.float16), torch.zeros(count)
    return Samples(bits, bonus, policy, ownership, unknown, unknown, unknown)


@cache
def symmetries(size: int) -> Tensor:
    """Return the 8 symmetries of a board as permutations of its points."""
    grid = torch.arange(size * size).view(size, size)
    return torch.stack([g.rot90(turns).flatten() for g in (grid, grid.T) for turns in range(4)])


def augment(batch: Samples) -> Samples:
    """Turn each position by a random symmetry, and hide the history of a few."""
    count, size, _ = batch.bits.shape
    order = symmetries(size)[torch.randint(8, (count,))]
    hidden = (torch.rand(count, 1) < FORGET_HISTORY).int() * HISTORY_PLANES
    return batch._replace(
        bits=(batch.bits.flatten(1).gather(1, order) & ~hidden).view(count, size, size),
        policy=torch.cat([batch.policy.gather(1, order), batch.policy[:, -1:]], 1),
        ownership=batch.ownership.gather(1, order),
    )
