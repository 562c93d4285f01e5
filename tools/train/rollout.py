"""Short and long stretches of play, steered by the teacher's policy, that yield positions."""

import random
from dataclasses import dataclass, replace

import numpy as np

from records import PASS, Record, index_of, neighbours, point_at, points
from rules import RULES
from teacher import Label

# A style is a sampling temperature and the chance of a move picked blindly.
STRONG = (0.8, 0.01)
STYLES = (STRONG, STRONG, (1.1, 0.03), (1.5, 0.05), (2.0, 0.2))
# The share of games that start with handicap stones.
HANDICAP_GAMES = 0.2
# The share of branches from a finished game in which stones are thrown in at its end.
LITTERED = 0.12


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
            limit = 3 * self.record.size + 5 * len(points(self.record.handicap))
            half = 0 if RULES[self.record.rules].komi % 1 == 0 else 0.5
            komi = max(-limit, min(limit, round(komi + black_lead + rng.gauss(0, 2)))) + half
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
    rules = rng.choice(("chinese", *RULES))
    # The record's komi is that of Japanese rules.
    komi = record.komi + RULES[rules].komi - RULES["japanese"].komi
    komi += rng.choice((0, 0, 0, 0, -7, -3, -1, 1, 3))
    styles = {"B": rng.choice(STYLES), "W": rng.choice(STYLES)}
    return Rollout(replace(record, rules=rules, komi=komi), left, styles, rng.random() < 0.7)


def from_games(games: list[Record], endings: float, rng: random.Random) -> Rollout:
    """Branch briefly from a game at any move or, with chance `endings`, play out its end."""
    game = rng.choice(games)
    # Few games of the corpus have a handicap, so those get a second chance.
    if rng.random() < HANDICAP_GAMES:
        game = next((g for g in rng.choices(games, k=100) if g.handicap), game)
    if rng.random() < endings:
        return begin(game, game.size**2, rng)
    cut = rng.randint(0, game.length())
    return begin(replace(game, moves=game.moves[: 2 * cut]), rng.randint(1, 4), rng)


def from_ending(game: Record, rng: random.Random) -> Rollout:
    """Branch briefly from a finished game: at its end, near its end, or anywhere."""
    played = replace(game, moves=game.moves.removesuffix(PASS).removesuffix(PASS))
    if rng.random() < LITTERED:
        return begin(litter(played, rng), 1, rng)
    # The larger the board, the more of its game is far from the end.
    anywhere = [game.size**2] * max(2, game.size // 4)
    span = rng.choice((1, game.size, game.size**2 // 3, *anywhere))
    cut = max(0, played.length() - rng.randrange(min(span, played.length() + 1)))
    return begin(replace(played, moves=played.moves[: 2 * cut]), rng.randint(1, 2), rng)


def from_walls(size: int, rng: random.Random) -> Rollout:
    """Divide the board by two straight walls, and throw stones in behind them."""
    black = rng.randint(size // 2 - 1, size // 2)
    moves = "".join(point_at(y * size + x, size) for y in range(size) for x in (black, black + 1))
    return begin(litter(Record(size, "chinese", 6.5, "", moves), rng), rng.randint(1, 4), rng)


def litter(game: Record, rng: random.Random) -> Record:
    """Have one player drop lone stones on the board while the other passes."""
    size, moves = game.size, game.moves + rng.choice(("", PASS))
    used = {index_of(point, size) for point in points(game.handicap + game.moves)}
    left = rng.randint(1, rng.choice((3, size)))
    for index in rng.sample(range(size * size), size * size):
        # A point that was never played on, beside another such, is sure to be legal.
        free = set(neighbours(index, size)) - used
        if left and index not in used and free:
            moves += point_at(index, size) + PASS
            used |= {index, *free}
            left -= 1
    return replace(game, moves=moves.removesuffix(rng.choice(("", PASS))))


def from_scratch(size: int, rng: random.Random) -> Rollout:
    """Play a whole game."""
    return begin(new_game(size, rng), 2 * size**2, rng)


def new_game(size: int, rng: random.Random) -> Record:
    """Return a game with no moves, and perhaps a handicap."""
    stones = handicap(size, rng) if rng.random() < HANDICAP_GAMES else ""
    return Record(size, "chinese", 0.5 if stones else 6.5, stones, "")


def handicap(size: int, rng: random.Random) -> str:
    """Return up to nine stones, mostly few: on the star points, or placed freely."""
    most = min(9, size * size // 12 + 1)
    count = min(rng.randint(2, most), rng.randint(2, most))
    low = 3 if size >= 13 else 2 if size >= 7 else 1
    mid, high = size // 2, size - 1 - low
    stars = [(low, high), (high, low), (low, low), (high, high)]
    if size >= 9 and size % 2:
        sides = [(low, mid), (high, mid), (mid, low), (mid, high)]
        stars += [(mid, mid)] * (count % 2) + sides
    if count > len(stars) or rng.random() < 0.3:
        inner = range(min(low, 2), size - min(low, 2))
        stars = rng.sample([(x, y) for x in inner for y in inner], count)
    return "".join(point_at(y * size + x, size) for x, y in stars[:count])
