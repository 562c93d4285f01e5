"""The teacher: one evaluation a position by a KataGo net, whose input is made from our own."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

import katago
from records import PASS, Record, index_of, points
from rules import RULES
from samples import encode

# Bit numbers in the Go package features.
ON_BOARD, OWN, ENEMY, OWN_LIBERTIES, ENEMY_LIBERTIES, KO = 0, 1, 2, 3, 7, 11
LADDERED, LADDER_CAPTURE, OWN_REGION, ENEMY_REGION, CAPTIVE, LEGAL = 19, 20, 22, 23, 30, 31
# KataGo's input has this many planes and overall values, and tells the last five moves.
PLANES, OVERALL, HISTORY = 22, 19, 5
# The points evaluated at once: few enough for the processor's cache.
CHUNK = 1500


@dataclass(frozen=True)
class Label:
    """The teacher's view for the player to move. An illegal move has a negative policy."""

    policy: NDArray[np.float32]
    ownership: NDArray[np.float32]
    win: float
    lead: float


class Teacher:
    """A net on one core. `typical` has batches of positions, by which it is scaled to 8 bits."""

    def __init__(self, model: Path, encoder: Path, typical: list[list[Record]]) -> None:
        self.net, self.encoder = katago.Net(model), encoder
        for records in typical:
            self.label(records)
        self.net.quantise()

    @torch.inference_mode()
    def label(self, records: list[Record]) -> list[Label]:
        """Evaluate the last position of each record. They must be of one size."""
        size = records[0].size
        lines = "\n".join(earlier(r, back).line() for back in range(3) for r in records)
        bits, bonus = encode(self.encoder, lines.encode(), size, "-teacher")
        bits = bits.view(3, len(records), size * size)
        planes = input_planes(records, bits).unflatten(1, (size, size))
        overall = torch.tensor(list(map(overall_input, records, bonus.tolist())))
        step = CHUNK // size**2
        parts = map(self.net, planes.split(step), overall.split(step))
        logits, ownership, win, lead = (torch.cat(part) for part in zip(*parts, strict=True))
        illegal = torch.nn.functional.pad(bits[0] >> LEGAL == 0, (0, 1))
        policy = logits.masked_fill(illegal, -torch.inf).softmax(1).masked_fill(illegal, -1)
        return list(map(Label, policy.numpy(), ownership.numpy(), win.tolist(), lead.tolist()))


def history(record: Record) -> list[str]:
    """Return the last moves that the teacher is told, newest first.

    Under area rules a pass hides them all. It would otherwise expect a second pass to end the game
    with every stone counted as alive.
    """
    if record.moves.endswith(PASS) and not RULES[record.rules].territory:
        return []
    return points(record.moves[-2 * HISTORY :])[::-1]


def earlier(record: Record, back: int) -> Record:
    """Take back moves, as far as the teacher is told of them."""
    kept = record.length() - min(back, len(history(record)))
    return replace(record, moves=record.moves[: 2 * kept])


def input_planes(records: list[Record], bits: Tensor) -> Tensor:
    """Make KataGo's planes from ours, which are given for now and for one and two moves ago."""

    def plane(bit: int, back: int = 0) -> Tensor:
        return bits[back] >> bit & 1

    area = torch.tensor([not RULES[r.rules].territory for r in records])[:, None]
    planes = {0: plane(ON_BOARD), 1: plane(OWN), 2: plane(ENEMY), 6: plane(KO)}
    for i in range(3):
        planes[3 + i] = plane(OWN_LIBERTIES + i) | plane(ENEMY_LIBERTIES + i)
        planes[14 + i] = plane(LADDERED, i)
    planes[17] = plane(LADDER_CAPTURE)
    planes[18] = (plane(OWN) ^ plane(CAPTIVE) | plane(OWN_REGION)) * area
    planes[19] = (plane(ENEMY) ^ plane(CAPTIVE) | plane(ENEMY_REGION)) * area
    out = np.zeros((*bits.shape[1:], PLANES), np.float32)
    for number, values in planes.items():
        out[..., number] = values.numpy()
    for row, record in enumerate(records):
        for age, point in enumerate(history(record)):
            if point != PASS:
                out[row, index_of(point, record.size), 9 + age] = 1
    return torch.from_numpy(out)


def overall_input(record: Record, bonus: float) -> list[float]:
    """Return what KataGo is told about the whole board: passes, komi and rules."""
    rules, out = RULES[record.rules], [0.0] * OVERALL
    for age, point in enumerate(history(record)):
        out[age] = point == PASS
    limit = record.size**2 + 1
    out[5] = max(-limit, min(limit, bonus)) / 20
    out[6:11] = rules.superko, -0.5 * rules.superko, rules.suicide, rules.territory, rules.territory
    # Whether a pass would end this phase of the game.
    out[14] = out[0]
    if not rules.territory:
        # A triangular wave that is 0 wherever the komi allows a draw.
        phase = (bonus - record.size + 0.5) % 2 - 0.5
        out[18] = min(phase, 1 - phase)
    return out
