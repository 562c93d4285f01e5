"""Label positions with a KataGo net. Each run adds shards, so it can stop at any time."""

import argparse
import random
import subprocess
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import torch

import rollout
import shards
from records import SIZES, Record, read_corpus
from teacher import Label, Teacher

# Positions in a shard. The other sizes get few, as what the main ones teach carries over.
SHARD = {size: 2400 // size for size in SIZES} | {9: 4096, 13: 1280, 19: 5120}
# The rollouts of one size that are under way at once.
RUNNING = 64
# The chances that a rollout is a whole game, and that one from the corpus is an ending.
# The corpus has almost no 13x13 games, so the teacher plays its own, as it does on other sizes.
WHOLE_GAMES = {9: 0.02, 13: 0.04, 19: 0.002}
ENDINGS = {9: 0.03, 13: 0.03, 19: 0.003}
# The chance that one of the engine's own games starts from nothing, and the rollouts that it gives.
NEW_GAMES = {9: 0.2, 13: 0.6, 19: 0.4}
BRANCHES = {9: 20, 13: 40, 19: 80}
# The share of rollouts that branch from the engine's own games, where there is a corpus too.
OWN_GAMES = 0.45
# The share of rollouts that start from an invasion behind a bare wall, on boards up to 13x13.
WALLS = 0.02


def own_games(
    program: Path, size: int, games: list[Record], rng: random.Random
) -> Iterator[rollout.Rollout]:
    """Have the engine finish games, new or from the corpus, and yield branches of them."""
    process = subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    assert process.stdin and process.stdout
    while True:
        new = rng.random() < NEW_GAMES.get(size, 1)
        game = rollout.new_game(size, rng) if new else rng.choice(games)
        cut = rng.randint(0, game.length())
        game = replace(game, moves=game.moves[: 2 * cut])
        print(game.line(), file=process.stdin, flush=True)
        rest = process.stdout.readline()
        if not rest:
            raise RuntimeError(f"{program} has stopped")
        for _ in range(BRANCHES.get(size, 4 * size)):
            yield rollout.from_ending(replace(game, moves=game.moves + rest.strip()), rng)


class Source:
    """An endless supply of positions of one size: enough rollouts to fill the teacher's batches."""

    def __init__(self, corpus: Path, selfplay: Path, size: int, rng: random.Random) -> None:
        self.size, self.rng, self.games = size, rng, read_corpus(corpus, size)
        self.own = own_games(selfplay, size, self.games, rng)
        self.running = [self.start() for _ in range(RUNNING)]

    def start(self) -> rollout.Rollout:
        """Begin another rollout."""
        if self.rng.random() < WHOLE_GAMES.get(self.size, 0.01):
            return rollout.from_scratch(self.size, self.rng)
        if self.size <= 13 and self.rng.random() < WALLS:
            return rollout.from_walls(self.size, self.rng)
        if not self.games or self.rng.random() < OWN_GAMES:
            return next(self.own)
        return rollout.from_games(self.games, ENDINGS[self.size], self.rng)

    def label(self, teacher: Teacher, count: int) -> list[tuple[Record, Label]]:
        """Return the next positions, at least that many, with their labels."""
        labelled: list[tuple[Record, Label]] = []
        while len(labelled) < count:
            for i, label in enumerate(teacher.label([r.record for r in self.running])):
                labelled.append((self.running[i].record, label))
                if not self.running[i].advance(label, self.rng):
                    self.running[i] = self.start()
        return labelled


def main() -> None:
    """Add a shard of each size in turn until the directory holds enough."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--encoder", type=Path, required=True, help="the built encode command")
    parser.add_argument("--model", type=Path, required=True, help="the teacher's net")
    parser.add_argument("--corpus", type=Path, required=True, help="testdata/corpus")
    parser.add_argument("--selfplay", type=Path, required=True, help="the built selfplay command")
    parser.add_argument("--out", type=Path, required=True, help="directory of shards")
    parser.add_argument("--shards", type=int, required=True, help="shards wanted of each size")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    args.out.mkdir(parents=True, exist_ok=True)
    # A resumed run must not repeat the positions of the first.
    rng = random.Random(f"{args.seed}/{len(list(args.out.glob('*.npz')))}")
    torch.set_num_threads(1)
    sources = {size: Source(args.corpus, args.selfplay, size, rng) for size in SIZES}
    typical = [[r.record for r in sources[size].running] for size in (6, 9, 19)]
    teacher = Teacher(args.model, args.encoder, typical)
    for number in range(args.shards):
        for size in SIZES:
            path = args.out / f"{size}-{number:04}.npz"
            if not path.exists():
                shards.write(path, sources[size].label(teacher, SHARD[size]))
                print(f"{path.name}, {time.process_time():.0f} CPU s", flush=True)


if __name__ == "__main__":
    main()
