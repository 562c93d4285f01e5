"""Label positions with KataGo. Each run adds shards to a directory, so it can stop at any time."""

import argparse
import random
import subprocess
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np

import rollout
from records import SIZES, Record, read_corpus
from teacher import BATCH, Label, Teacher

SHARD = {9: 3072, 13: 1536, 19: 1024}
# The chances that a rollout is a whole game, and that one from the corpus is an ending.
# The corpus has almost no 13x13 games, so the teacher plays its own.
WHOLE_GAMES = {9: 0.01, 13: 0.06, 19: 0.0002}
ENDINGS = {9: 0.04, 13: 0.03, 19: 0.004}
# The chance that one of the engine's own games starts from nothing, and the rollouts that it gives.
NEW_GAMES = {9: 0.2, 13: 0.6, 19: 0.2}
BRANCHES = {9: 10, 13: 18, 19: 20}

Labelled = Iterator[tuple[Record, Label]]


def play(teacher: Teacher, start: Callable[[], rollout.Rollout], rng: random.Random) -> Labelled:
    """Run enough rollouts side by side to fill the teacher's batches."""
    running = [start() for _ in range(2 * BATCH)]
    while True:
        for i, label in enumerate(teacher.label([r.record for r in running])):
            yield running[i].record, label
            if not running[i].advance(label, rng):
                running[i] = start()


def own_games(program: Path, games: list[Record], rng: random.Random) -> Iterator[rollout.Rollout]:
    """Have the engine finish games, new or from the corpus, and yield branches of them."""
    size = games[0].size
    process = subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    assert process.stdin and process.stdout
    while True:
        game = rng.choice(games)
        if rng.random() < NEW_GAMES[size]:
            game = rollout.new_game(size, rng)
        # Large boards are slow to play out, so their games are joined late.
        cut = rng.randint(game.length() * 3 // 4 if size == max(SIZES) else 0, game.length())
        game = replace(game, moves=game.moves[: 2 * cut])
        print(game.line(), file=process.stdin, flush=True)
        rest = process.stdout.readline()
        if not rest:
            raise RuntimeError(f"{program} has stopped")
        for _ in range(BRANCHES[size]):
            yield rollout.from_ending(replace(game, moves=game.moves + rest.strip()), rng)


def source(args: argparse.Namespace, size: int, rng: random.Random) -> Labelled:
    """Return an endless supply of labelled positions of one size."""
    teacher = Teacher(args.katago, args.model, size)
    games = read_corpus(args.corpus, size)
    if args.selfplay:
        starts = own_games(args.selfplay, games, rng)
        return play(teacher, lambda: next(starts), rng)

    def start() -> rollout.Rollout:
        if rng.random() < WHOLE_GAMES[size]:
            return rollout.from_scratch(size, rng)
        return rollout.from_games(games, ENDINGS[size], rng)

    return play(teacher, start, rng)


def write_shard(path: Path, labelled: list[tuple[Record, Label]]) -> None:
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


def main() -> None:
    """Add a shard of each size in turn until the directory holds enough."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--katago", type=Path, required=True, help="the KataGo program")
    parser.add_argument("--model", type=Path, required=True, help="the teacher's net")
    parser.add_argument("--corpus", type=Path, required=True, help="testdata/corpus")
    parser.add_argument(
        "--selfplay", type=Path, help="the built selfplay command, to use its games"
    )
    parser.add_argument("--out", type=Path, required=True, help="directory of shards")
    parser.add_argument("--shards", type=int, required=True, help="shards wanted of each size")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    args.out.mkdir(parents=True, exist_ok=True)
    # A resumed run must not repeat the positions of the first.
    rng = random.Random(f"{args.seed}/{len(list(args.out.glob('*.npz')))}")
    sources = {size: source(args, size, rng) for size in SIZES}
    for number in range(args.shards):
        for size in SIZES:
            path = args.out / f"{size}-{number:04}.npz"
            if not path.exists():
                write_shard(path, list(islice(sources[size], SHARD[size])))
                print(time.strftime("%X"), path.name, flush=True)


if __name__ == "__main__":
    main()
