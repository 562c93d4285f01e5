"""Games and positions as lines of text, the form that the Go encoder also reads."""

import gzip
from dataclasses import dataclass
from pathlib import Path

PASS = "tt"
SIZES = tuple(range(5, 20))
# The sizes that most games are played on, which are those that the corpus has.
MAIN_SIZES = (9, 13, 19)
CORPUS_FILES = {9: "9x9-*.txt.gz", 13: "13x13-*.txt.gz", 19: "cwi-*.txt.gz"}


@dataclass(frozen=True)
class Record:
    """A game up to some move. Points are SGF letter pairs, run together.

    The komi includes what the rules give White for the handicap.
    """

    size: int
    rules: str
    komi: float
    handicap: str
    moves: str

    def line(self) -> str:
        """Return `size rules komi handicap moves`, with `-` for an empty list."""
        return f"{self.size} {self.rules} {self.komi} {self.handicap or '-'} {self.moves or '-'}"

    def length(self) -> int:
        """Return the number of moves played."""
        return len(self.moves) // 2

    def mover(self, turn: int) -> str:
        """Return who plays move `turn`, counted from 0. White starts a handicap game."""
        return "BW"[(turn + bool(self.handicap)) % 2]


def parse(line: str) -> Record:
    """Read what Record.line wrote."""
    size, rules, komi, handicap, moves = line.split()
    return Record(int(size), rules, float(komi), handicap.strip("-"), moves.strip("-"))


def points(run: str) -> list[str]:
    """Split a run of letter pairs."""
    return [run[i : i + 2] for i in range(0, len(run), 2)]


def point_at(index: int, size: int) -> str:
    """Name a policy index: rows from the top, and the pass last."""
    if index == size * size:
        return PASS
    return chr(ord("a") + index % size) + chr(ord("a") + index // size)


def index_of(point: str, size: int) -> int:
    """Invert point_at."""
    if point == PASS:
        return size * size
    return (ord(point[1]) - ord("a")) * size + ord(point[0]) - ord("a")


def neighbours(index: int, size: int) -> list[int]:
    """Return the policy indices of the points beside one."""
    x, y = index % size, index // size
    beside = ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1))
    return [b * size + a for a, b in beside if 0 <= a < size and 0 <= b < size]


def read_corpus(directory: Path, size: int) -> list[Record]:
    """Return the corpus's games of one size, each cut before its first pass."""
    if size not in CORPUS_FILES:
        return []
    games = []
    for path in sorted(directory.glob(CORPUS_FILES[size])):
        with gzip.open(path, "rt") as lines:
            for line in lines:
                _, _, handicap, moves = line.split()
                stones = handicap.strip("-")
                komi = 0.5 if stones else 6.5
                games.append(Record(size, "japanese", komi, stones, moves.split(PASS)[0]))
    if not games:
        raise FileNotFoundError(f"no {CORPUS_FILES[size]} in {directory}")
    return games
