"""A small tree search over the teacher's evaluations, run on many positions at once."""

import math
from dataclasses import replace

import numpy as np

from records import PASS, Record, point_at
from teacher import Label, Teacher

EXPLORATION = 1.1
# A move that has not been tried is taken to be this much worse than its position.
UNTRIED = 0.15
# What the score adds to a utility of -1 for a loss and 1 for a win, at most.
SCORE_UTILITY = 0.6
# For each unit of utility that a move gains, its weight in the position's value and its chance
# in the policy are multiplied by e to these powers.
VALUE_TRUST, POLICY_TRUST = 6.0, 1.5


def for_opponent(label: Label) -> Label:
    """Return the same judgement from the other player's side."""
    return replace(label, ownership=-label.ownership, win=1 - label.win, lead=-label.lead)


class Node:
    """A position. `own` is the teacher's label of it, and `found` is what the search makes of it.

    `par` is the lead that the root was given, for the player to move here. Points count from
    there, so that they matter as much in a game that is already decided.
    """

    def __init__(self, record: Record, own: Label, par: float) -> None:
        self.record, self.own, self.found, self.par = record, own, own, par
        self.visits = 1
        self.children: dict[int, Node] = {}

    def utility(self) -> float:
        """Return how good the position is for the player to move."""
        gain = (self.found.lead - self.par) / (self.record.size / 2)
        return 2 * self.found.win - 1 + SCORE_UTILITY * math.tanh(gain)

    def select(self) -> int:
        """Return the legal move to visit next, by PUCT."""
        appeal = EXPLORATION * math.sqrt(self.visits) * self.own.policy
        scores = np.where(self.own.policy < 0, -np.inf, self.utility() - UNTRIED + appeal)
        for move, child in self.children.items():
            scores[move] = appeal[move] / (1 + child.visits) - child.utility()
        return int(scores.argmax())

    def update(self) -> None:
        """Count a visit, and average the children anew. A move that proved bad counts little."""
        self.visits += 1
        if not self.children:
            return
        children = self.children.values()
        least = min(child.utility() for child in children)
        weights = [1, *(c.visits * math.exp(VALUE_TRUST * (least - c.utility())) for c in children)]
        labels = [self.own, *(for_opponent(child.found) for child in children)]
        shares = np.array(weights, np.float32) / sum(weights)
        self.found = replace(
            self.own,
            ownership=shares @ np.array([label.ownership for label in labels]),
            win=float(shares @ [label.win for label in labels]),
            lead=float(shares @ [label.lead for label in labels]),
        )

    def result(self) -> Label:
        """Return the label of a root. The moves that were tried share their chances anew."""
        policy, tried = self.own.policy.copy(), list(self.children)
        utilities = np.array([-child.utility() for child in self.children.values()])
        weights = policy[tried] * np.exp(POLICY_TRUST * utilities)
        policy[tried] = weights / weights.sum() * policy[tried].sum()
        return replace(self.found, policy=policy)


def descend(root: Node) -> tuple[list[Node], int | None]:
    """Return the path to the next position to visit, and its move unless the game is over."""
    path = [root]
    while path[-1] is root or not path[-1].record.moves.endswith(2 * PASS):
        move = path[-1].select()
        if move not in path[-1].children:
            return path, move
        path.append(path[-1].children[move])
    return path, None


def after(record: Record, move: int) -> Record:
    """Return the position that a move leads to."""
    return replace(record, moves=record.moves + point_at(move, record.size))


def search(teacher: Teacher, labelled: list[tuple[Record, Label]], visits: int) -> list[Label]:
    """Return better labels for positions of one size, at that many evaluations each."""
    roots = [Node(record, label, label.lead) for record, label in labelled]
    for _ in range(visits):
        descents = [descend(root) for root in roots]
        leaves = [(path[-1], move) for path, move in descents if move is not None]
        records = [after(parent.record, move) for parent, move in leaves]
        labels = teacher.label(records) if records else []
        for (parent, move), record, label in zip(leaves, records, labels, strict=True):
            # A second pass ends the game as it stands.
            own = for_opponent(parent.own) if record.moves.endswith(2 * PASS) else label
            parent.children[move] = Node(record, own, -parent.par)
        for path, _ in descents:
            for node in reversed(path):
                node.update()
    return [root.result() for root in roots]
