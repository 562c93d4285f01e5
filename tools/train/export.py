"""Write a checkpoint as the engine's weights, with PyTorch's outputs for the Go test to match."""

import argparse
import json
from pathlib import Path

import torch
from torch import Tensor

import weights
import winograd
from model import Layer, Net
from records import MAIN_SIZES, parse
from revive import watch
from samples import encode, read_shard

# Every size and both rules, with a ko, a ladder, a handicap and a pass among them.
REFERENCE = (
    "9 chinese 7.5 - eeecdcddcddeedfddfgecc",
    "9 japanese 6.5 - bhahcibiai",
    "13 japanese 0.5 djjd ddjjcgtt",
    "19 chinese 7.5 - pdddqpdpoqqfncrdqcqifcecfddfjdcnfqeq",
)


def peaks(net: Net, encoder: Path, labels: Path) -> Tensor:
    """Return the most that each convolution's outputs reach on some labelled positions."""
    shards = [read_shard(encoder, labels / f"{size}-0000.npz", size) for size in MAIN_SIZES]
    seen = watch(net, [shard.take(torch.arange(0, len(shard.bits), 16)) for shard in shards])
    return torch.stack([seen[m.weight][1].amax(0) for m in net.modules() if isinstance(m, Layer)])


def reference(net: Net, encoder: Path, line: str) -> str:
    """Evaluate a record with PyTorch's own convolution, as a line of JSON."""
    (out,) = net([encode(encoder, line.encode(), parse(line).size)], winograd.plain)
    return json.dumps(
        {
            "record": line,
            "policy": out.policy[0].double().round(decimals=4).tolist(),
            "ownership": out.ownership[0].tanh().double().round(decimals=4).tolist(),
            "lead": round(out.lead.item(), 4),
            "win": round(out.win.sigmoid().item(), 4),
        },
        separators=(",", ":"),
    )


@torch.no_grad()
def main() -> None:
    """Export the running average of a checkpoint."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--encoder", type=Path, required=True, help="the built encode command")
    parser.add_argument("--labels", type=Path, required=True, help="directory of shards")
    parser.add_argument("--checkpoint", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True, help="services/bot/internal/nn")
    args = parser.parse_args()

    net = Net()
    net.load_state_dict(torch.load(args.checkpoint)["average"])
    lines = [reference(net, args.encoder, line) + "\n" for line in REFERENCE]
    weights.write(net, peaks(net, args.encoder, args.labels), args.out / "weights.bin")
    (args.out / "testdata" / "pytorch.jsonl").write_text("".join(lines))


if __name__ == "__main__":
    main()
