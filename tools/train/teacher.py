"""KataGo's analysis engine, asked for one evaluation a position and no search."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from records import PASS, Record, points
from rules import RULES

BATCH = 8
COLUMNS = "ABCDEFGHJKLMNOPQRST"


@dataclass(frozen=True)
class Label:
    """The teacher's view for the player to move. An illegal move has a negative policy."""

    policy: NDArray[np.float32]
    ownership: NDArray[np.float32]
    win: float
    lead: float


class Teacher:
    """One KataGo process on one core. Its buffers fit one board size, which is much faster."""

    def __init__(self, katago: Path, model: Path, size: int) -> None:
        settings = {
            "numAnalysisThreads": BATCH,
            "numSearchThreadsPerAnalysisThread": 1,
            "numEigenThreadsPerModel": 1,
            "nnMaxBatchSize": BATCH,
            "nnCacheSizePowerOfTwo": 10,
            "nnMutexPoolSizePowerOfTwo": 8,
            "nodeTableShardsPowerOfTwo": 8,
            "subtreeValueBiasFactor": 0,
            "maxBoardSizeForNNBuffer": size,
            "requireMaxBoardSize": "true",
            "maxVisits": 1,
            "ignorePreRootHistory": "false",
            "reportAnalysisWinratesAs": "SIDETOMOVE",
            "logToStderr": "false",
        }
        overrides = ",".join(f"{key}={value}" for key, value in settings.items())
        command = [str(katago), "analysis", "-model", str(model), "-config", "/dev/null"]
        self.process = subprocess.Popen(
            [*command, "-override-config", overrides],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def close(self) -> None:
        """End the process."""
        self.process.communicate()

    def label(self, records: list[Record]) -> list[Label]:
        """Evaluate the last position of each record."""
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write("".join(query(i, r) + "\n" for i, r in enumerate(records)))
        self.process.stdin.flush()
        labels = {}
        for _ in records:
            reply = json.loads(self.process.stdout.readline() or '{"error": "it has stopped"}')
            if "rootInfo" not in reply:
                raise RuntimeError(f"KataGo gave no evaluation: {reply}")
            labels[int(reply["id"])] = Label(
                np.array(reply["policy"], np.float32),
                np.array(reply["ownership"], np.float32),
                reply["rootInfo"]["winrate"],
                reply["rootInfo"]["scoreLead"],
            )
        return [labels[i] for i in range(len(records))]


def query(number: int, record: Record) -> str:
    """Write a record as an analysis query."""

    def vertex(point: str) -> str:
        if point == PASS:
            return "pass"
        return f"{COLUMNS[ord(point[0]) - ord('a')]}{record.size - ord(point[1]) + ord('a')}"

    return json.dumps(
        {
            "id": str(number),
            "boardXSize": record.size,
            "boardYSize": record.size,
            "rules": RULES[record.rules].for_katago(),
            "komi": record.komi,
            "initialPlayer": record.mover(0),
            "initialStones": [["B", vertex(p)] for p in points(record.handicap)],
            "moves": [[record.mover(i), vertex(p)] for i, p in enumerate(points(record.moves))],
            "includePolicy": True,
            "includeOwnership": True,
        }
    )
