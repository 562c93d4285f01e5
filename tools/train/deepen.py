"""Label the kos, fights for life and endings of each shard again, with search.

It adds a shard beside each that has none yet, so it can stop at any time.
"""

import argparse
import random
import time
from pathlib import Path

import torch

import shards
from records import MAIN_SIZES, Record
from samples import SEARCHED, STONE_PLANES, encode
from search import search
from teacher import KO, Label, Teacher

VISITS = 16
# The positions of each of the three kinds that are taken from a shard.
OF_A_KIND = {9: 128, 13: 32, 19: 24}
# A point is in doubt if its ownership is nearer to 0 than this.
DOUBT = 0.6
# A fight for life has so many stones in doubt, in a game that is well on.
FIGHTING_STONES = 5
# An ending has some points in doubt, but no more than this share of the board.
ENDING = 0.1


def pick(
    encoder: Path, labelled: list[tuple[Record, Label]], rng: random.Random
) -> list[tuple[Record, Label]]:
    """Return some kos, fights for life and endings."""
    size = labelled[0][0].size
    lines = "\n".join(record.line() for record, _ in labelled)
    bits = encode(encoder, lines.encode(), size)[0].flatten(1)
    doubt = torch.stack([torch.from_numpy(label.ownership) for _, label in labelled]).abs() < DOUBT
    stones, open_share = bits & STONE_PLANES != 0, doubt.float().mean(1)
    kinds = (
        (bits >> KO & 1).any(1),
        ((doubt & stones).sum(1) >= FIGHTING_STONES) & (stones.float().mean(1) > 1 / 3),
        (open_share > 0) & (open_share <= ENDING),
    )
    chosen: set[int] = set()
    for kind in kinds:
        rows = [row for row in kind.nonzero().flatten().tolist() if row not in chosen]
        chosen.update(rng.sample(rows, min(len(rows), OF_A_KIND[size])))
    return [labelled[row] for row in sorted(chosen)]


def main() -> None:
    """Go through the shards of the main sizes, but for the first, which is held out."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--encoder", type=Path, required=True, help="the built encode command")
    parser.add_argument("--model", type=Path, required=True, help="the teacher's net")
    parser.add_argument("--labels", type=Path, required=True, help="directory of shards")
    args = parser.parse_args()

    torch.set_num_threads(1)
    found = [sorted(args.labels.glob(f"{size}-????.npz")) for size in MAIN_SIZES]
    typical = [[record for record, _ in shards.read(paths[0])[::32]] for paths in found]
    teacher = Teacher(args.model, args.encoder, typical)
    for paths in zip(*(paths[1:] for paths in found), strict=False):
        for path in paths:
            out = path.with_stem(path.stem + SEARCHED)
            if not out.exists():
                picked = pick(args.encoder, shards.read(path), random.Random(path.name))
                labels = search(teacher, picked, VISITS)
                shards.write(out, list(zip((record for record, _ in picked), labels, strict=True)))
                print(f"{out.name}, {time.process_time():.0f} CPU s", flush=True)


if __name__ == "__main__":
    main()
