"""Make a test set of finished boards whose dead stones are model-labelled by KataGo."""

import argparse
import json
import random
import subprocess
from dataclasses import replace
from pathlib import Path

from records import PASS, Record, index_of, neighbours, point_at, points, read_corpus

COLUMNS = "ABCDEFGHJKLMNOPQRST"
# How many boards of each size. A large net is slow on large ones.
COUNTS = {9: 120, 13: 60, 19: 20}
# A chain is dead or alive if its ownership goes beyond this with either side to move.
SURE = 0.5


def chain(stones: dict[int, str], start: int, size: int) -> list[int]:
    """Return the stones that are joined to one."""
    found = [start]
    for stone in found:
        beside = neighbours(stone, size)
        found += [n for n in beside if stones.get(n) == stones[start] and n not in found]
    return found


def final_stones(game: Record) -> dict[int, str]:
    """Replay a game with no handicap, and return the colour of each stone left."""
    stones: dict[int, str] = {}
    for turn, move in enumerate(points(game.moves)):
        if move == PASS:
            continue
        point = index_of(move, game.size)
        stones[point] = game.mover(turn)
        for start in neighbours(point, game.size):
            if stones.get(start, stones[point]) != stones[point]:
                group = chain(stones, start, game.size)
                if all(n in stones for s in group for n in neighbours(s, game.size)):
                    stones = {p: colour for p, colour in stones.items() if p not in group}
    return stones


def finished_games(selfplay: Path, corpus: Path, size: int, rng: random.Random) -> list[Record]:
    """Have the engine finish games: professional ones on 19x19, and new ones on smaller boards."""
    if size == 19:
        starts = rng.sample([g for g in read_corpus(corpus, size) if not g.handicap], COUNTS[size])
    else:
        inner = [
            point_at(y * size + x, size) for x in range(2, size - 2) for y in range(2, size - 2)
        ]
        openings = ("".join(rng.sample(inner, 4)) for _ in range(COUNTS[size]))
        starts = [Record(size, "chinese", 7.5, "", moves) for moves in openings]
    lines = "".join(game.line() + "\n" for game in starts)
    rests = subprocess.check_output([selfplay], input=lines, text=True).splitlines()
    return [replace(g, moves=g.moves + rest) for g, rest in zip(starts, rests, strict=True)]


def vertex(point: int, size: int) -> str:
    """Name a point as GTP does."""
    return f"{COLUMNS[point % size]}{size - point // size}"


def ownerships(
    katago: Path, model: Path, boards: list[dict[int, str]], size: int
) -> list[list[float]]:
    """Return Black's ownership of each board with Black to move, and then with White."""
    queries = [
        {
            "id": str(2 * number + turn),
            "boardXSize": size,
            "boardYSize": size,
            "rules": "chinese",
            "komi": 7.5,
            "initialPlayer": mover,
            "initialStones": [[colour, vertex(p, size)] for p, colour in stones.items()],
            "moves": [],
            "includeOwnership": True,
        }
        for number, stones in enumerate(boards)
        for turn, mover in enumerate("BW")
    ]
    settings = (
        "numAnalysisThreads=8,numSearchThreadsPerAnalysisThread=1,numEigenThreadsPerModel=1,"
        "nnMaxBatchSize=8,maxVisits=1,reportAnalysisWinratesAs=BLACK,logToStderr=false,"
        f"requireMaxBoardSize=true,maxBoardSizeForNNBuffer={size}"
    )
    command = [str(katago), "analysis", "-model", str(model), "-config", "/dev/null"]
    lines = "".join(json.dumps(query) + "\n" for query in queries)
    out = subprocess.check_output([*command, "-override-config", settings], input=lines, text=True)
    replies = {reply["id"]: reply for reply in map(json.loads, out.splitlines())}
    return [replies[query["id"]]["ownership"] for query in queries]


def labelled(stones: dict[int, str], views: list[list[float]], size: int) -> dict[str, list[str]]:
    """Return a board's rows, its dead stones, and those whose fate is open."""
    marks = "".join({"B": "X", "W": "O"}.get(stones.get(p, ""), ".") for p in range(size * size))
    out = {"rows": [marks[y * size :][:size] for y in range(size)], "dead": [], "either": []}
    for point, colour in sorted(stones.items()):
        group, sign = chain(stones, point, size), 1 if colour == "B" else -1
        lives = [sign * sum(view[p] for p in group) / len(group) for view in views]
        if min(lives) < SURE:
            out["dead" if max(lives) < -SURE else "either"].append(vertex(point, size))
    return out


def main() -> None:
    """Print the boards, one a line in JSON."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--katago", type=Path, required=True, help="the KataGo program")
    parser.add_argument("--model", type=Path, required=True, help="a large net")
    parser.add_argument("--corpus", type=Path, required=True, help="testdata/corpus")
    parser.add_argument("--selfplay", type=Path, required=True, help="the built selfplay command")
    args = parser.parse_args()

    rng = random.Random(0)
    for size in COUNTS:
        boards = list(map(final_stones, finished_games(args.selfplay, args.corpus, size, rng)))
        views = ownerships(args.katago, args.model, boards, size)
        for number, stones in enumerate(boards):
            labels = labelled(stones, views[2 * number :][:2], size)
            print(
                json.dumps({"id": f"{size}-{number}", **labels}, separators=(",", ":")), flush=True
            )


if __name__ == "__main__":
    main()
