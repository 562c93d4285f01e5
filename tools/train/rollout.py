"""Short and long stretches of play, steered by the teacher's policy, that yield positions."""

import random
from dataclasses import dataclass, replace

import numpy as np

from records import PASS, Record, point_at
from teacher import Label

# A style is a sampling temperature and the chance of a move picked blindly.
STRONG = (0.8, 0.01)
STYLES = (STRONG, STRONG, (1.1, 0.03), (1.5, 0.05), (2.0, 0.2))


@dataclass
class Rollout:
    """Play from a position until two passes or until `left` positions have been labelled."""

    record: Record
    left: int
    styles: dict[str, tuple[float, float]]
    # Komi that follows the lead keeps the game close, where the teacher has most to say.
    fair: bool

    def advance(self, label: Label, rng: random.Random) -> bool:
        """Play one move, and report whether the new position is to be labelled."""
        mover = self.record.mover(self.record.length())
        point = point_at(choose(label, self.styles[mover], rng), self.record.size)
        self.left -= 1
        if self.left == 0 or (point == PASS and self.record.moves.endswith(PASS)):
            return False
        komi = self.record.komi
        if self.fair and abs(label.lead) > 3:
            black_lead = label.lead if mover == "B" else -label.lead
            limit = 3 * self.record.size
            komi = max(-limit, min(limit, round(komi + black_lead + rng.gauss(0, 2)))) + 0.5
        self.record = replace(self.record, komi=komi, moves=self.record.moves + point)
        return True


def choose(label: Label, style: tuple[float, float], rng: random.Random) -> int:
    """Sample a legal move."""
    temperature, blind = style
    if rng.random() < blind:
        weights = (label.policy >= 0).astype(np.float32)
    else:
        weights = np.maximum(label.policy, 0) ** (1 / temperature)
    return rng.choices(range(len(weights)), weights.tolist())[0]


def begin(record: Record, left: int, rng: random.Random) -> Rollout:
    """Start a rollout under rules and styles picked at random."""
    rules = rng.choice(("chinese", "chinese", "japanese"))
    komi = record.komi + (rules == "chinese") + rng.choice((0, 0, 0, 0, -7, -3, -1, 1, 3))
    styles = {"B": rng.choice(STYLES), "W": rng.choice(STYLES)}
    return Rollout(replace(record, rules=rules, komi=komi), left, styles, rng.random() < 0.7)


def from_games(games: list[Record], endings: float, rng: random.Random) -> Rollout:
    """Branch briefly from a game at any move or, with chance `endings`, play out its end."""
    game = rng.choice(games)
    if rng.random() < endings:
        return begin(game, game.size**2, rng)
    cut = rng.randint(0, game.length())
    return begin(replace(game, moves=game.moves[: 2 * cut]), rng.randint(1, 4), rng)


def from_ending(game: Record, rng: random.Random) -> Rollout:
    """Branch briefly from a finished game: at its end, near its end, or anywhere."""
    played = replace(game, moves=game.moves.removesuffix(PASS).removesuffix(PASS))
    span = rng.choice((1, game.size, game.size**2 // 3, game.size**2, game.size**2))
    cut = max(0, played.length() - rng.randrange(min(span, played.length() + 1)))
    return begin(replace(played, moves=played.moves[: 2 * cut]), rng.randint(1, 2), rng)


def from_scratch(size: int, rng: random.Random) -> Rollout:
    """Play a whole game."""
    return begin(new_game(size, rng), 2 * size**2, rng)


def new_game(size: int, rng: random.Random) -> Record:
    """Return a game with no moves, one in five with a handicap."""
    near, far = ("c", "g") if size == 9 else ("d", chr(ord("a") + size - 4))
    corners = [near + far, far + near, far + far, near + near]
    stones = "".join(corners[: rng.randint(2, 4)]) if rng.random() < 0.2 else ""
    return Record(size, "chinese", 0.5 if stones else 6.5, stones, "")
