"""Train the net. Run the same command again to resume, with any new shards."""

import argparse
import copy
import gc
import math
import random
import time
from functools import partial
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

import weights
import workers
from model import BLOCKS, Layer, Net, Output
from muon import Muon
from records import MAIN_SIZES, SIZES, read_corpus
from revive import revive, watch
from samples import SEARCHED, STONE_PLANES, Samples, augment, corpus_moves, join, read_shard
from workers import Worker

# A worker's positions in one step. Small boards are cheap, and teach much of a large one.
LABELLED = {9: 54, 13: 10, 19: 30}
# Each step also has this many of one of the other sizes, in turn.
OF_ANOTHER_SIZE = 6
FROM_CORPUS = 10
# A searched position comes this many times as often as another.
SEARCHED_TURNS = 3
HELD_OUT = 512
MUON_RATE, ADAM_RATE = 0.0045, 0.0008
LOSS_WEIGHTS = torch.tensor([1.0, 1.0, 6.0, 0.12, 0.8])
SOFT_TEMPERATURE = 3
CHECKPOINT_EVERY = 500


def evaluate(net: Net, batches: list[Samples]) -> Tensor:
    """Return a row of losses for each batch."""
    outputs = net([(batch.bits, batch.bonus) for batch in batches])
    return torch.stack([losses(*pair) for pair in zip(outputs, batches, strict=True)])


def losses(out: Output, batch: Samples) -> Tensor:
    """Return the policy, soft policy, ownership, lead and win losses, each 0 for a perfect copy."""
    target = batch.policy.float()
    flattened = functional.normalize(((target + 1e-20).log() / SOFT_TEMPERATURE).exp(), p=1)
    policy, soft = (
        (chances * ((chances + 1e-20).log() - logits.log_softmax(1))).sum(1)
        for logits, chances in ((out.policy, target), (out.soft_policy, flattened))
    )
    # Counting rests on who owns the stones, so those weigh more than empty points.
    weight = 1 + (batch.bits.flatten(1) & STONE_PLANES != 0) * 1.5
    ownership = (weight * divergence(2 * out.ownership, (batch.ownership.float() + 1) / 2)).mean(1)
    # Leads spread in proportion to the side of the board.
    scale = batch.bits.shape[1] / 3
    lead = functional.smooth_l1_loss(
        out.lead / scale, batch.lead / scale, reduction="none", beta=0.5
    )
    values = torch.stack([soft, ownership, lead, divergence(out.win, batch.win)]) * batch.valued
    return torch.cat([policy[None], values]).mean(1)


def divergence(logit: Tensor, chance: Tensor) -> Tensor:
    """Return the Kullback-Leibler divergence of a predicted chance from a target."""
    entropy = -chance * (chance + 1e-20).log() - (1 - chance) * (1 - chance + 1e-20).log()
    loss: Tensor = functional.binary_cross_entropy_with_logits(logit, chance, reduction="none")
    return loss.sub(entropy)


def schedule(step: int, steps: int) -> float:
    """Warm up, hold, and fall to nothing over the last 80% of the run, fastest at first."""
    fallen = max(0, step - 0.2 * steps) / (0.8 * steps)
    return min((step + 1) / 200, 1 - math.sqrt(fallen))


class Trainer:
    """The net, a running average of it, and the optimisers' state."""

    def __init__(self, net: Net) -> None:
        self.net, self.average = net, copy.deepcopy(net)
        self.muon = Muon([m for m in self.net.blocks.modules() if isinstance(m, Layer)])
        others = [
            p for p in self.net.parameters() if all(p is not m.weight for m in self.muon.layers)
        ]
        self.adam = torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
        self.step = 0

    @torch.no_grad()
    def measure(self, batches: list[Samples]) -> None:
        """Show Muon what the layers' inputs are like by now."""
        seen = watch(self.net, batches)
        layout = tuple((batch.bits.shape[1], len(batch.bits)) for batch in batches)
        self.muon.measure([seen[m.weight][0] for m in self.muon.layers], layout)

    def common(self) -> list[Tensor]:
        """Return what `revive` and `measure` change. Workers take the same steps if these agree."""
        return [*self.net.parameters(), self.muon.means, self.muon.whiteners]

    def learn(self, batches: list[Samples], pace: float, worker: Worker) -> None:
        """Take one step on every worker's batch of each size."""
        # A position counts in proportion to the side of its board.
        shares = torch.tensor([float(batch.bits[..., 0].numel()) for batch in batches])
        rows = evaluate(self.net, [augment(batch) for batch in batches])
        loss = 3 * shares / shares.sum() @ rows @ LOSS_WEIGHTS
        torch.autograd.backward(loss)
        worker.average([p.grad for p in self.net.parameters() if p.grad is not None])
        torch.nn.utils.clip_grad_norm_(self.net.parameters(), 5)
        self.muon.step(MUON_RATE * pace)
        self.adam.param_groups[0]["lr"] = ADAM_RATE * pace
        self.adam.step()
        self.adam.zero_grad()
        self.step += 1
        if self.step % 4 == 0:
            for mean, now in zip(self.average.parameters(), self.net.parameters(), strict=True):
                mean.data.lerp_(now.data, max(0.015, min(1, 32 / self.step)))

    def save(self, path: Path) -> None:
        """Write a checkpoint whole or not at all."""
        state = {
            "net": self.net.state_dict(),
            "average": self.average.state_dict(),
            "adam": self.adam.state_dict(),
            "velocity": self.muon.velocity,
            "step": self.step,
        }
        torch.save(state, path.with_suffix(".partial"))
        path.with_suffix(".partial").rename(path)

    def load(self, path: Path) -> None:
        """Resume from a checkpoint."""
        state = torch.load(path)
        self.net.load_state_dict(state["net"])
        self.average.load_state_dict(state["average"])
        self.adam.load_state_dict(state["adam"])
        self.muon.velocity, self.step = state["velocity"], state["step"]


class Shards:
    """The labels of one size. The first shard is held out, and new ones join as they appear."""

    def __init__(self, encoder: Path, directories: list[Path], size: int) -> None:
        self.encoder, self.directories, self.size = encoder, directories, size
        first = directories[0] / f"{size}-0000.npz"
        held_out = read_shard(encoder, first, size)
        self.held_out = held_out.take(torch.arange(HELD_OUT) * len(held_out.bits) // HELD_OUT)
        self.known = {first}
        self.samples = held_out.take(torch.arange(0))
        self.queue = torch.arange(0)

    def refresh(self) -> None:
        """Read the shards not yet seen."""
        found = {path for d in self.directories for path in d.glob(f"{self.size}-*.npz")}
        new = []
        for path in sorted(found - self.known):
            turns = SEARCHED_TURNS if path.stem.endswith(SEARCHED) else 1
            new += [read_shard(self.encoder, path, self.size)] * turns
        if new:
            self.samples = join([self.samples, *new])
        self.known |= found

    def draw(self) -> Samples:
        """Return this size's part of a step. No position comes again before all have had a turn."""
        count = LABELLED.get(self.size, OF_ANOTHER_SIZE)
        if len(self.queue) < count:
            self.queue = torch.randperm(len(self.samples.bits))
        rows, self.queue = self.queue[:count], self.queue[count:]
        return self.samples.take(rows)


def report(trainer: Trainer, labels: list[Shards], revived: int) -> None:
    """Print the losses on the held-out positions, and this worker's CPU time."""
    with torch.no_grad():
        rows = evaluate(trainer.average, [s.held_out for s in labels])
    scores = dict(zip(MAIN_SIZES, rows, strict=True))
    text = " | ".join(f"{n}: " + " ".join(f"{x:.3f}" for x in row) for n, row in scores.items())
    seconds = time.process_time()
    print(f"step {trainer.step}, {seconds:.0f} CPU s, {revived} units revived | {text}", flush=True)


def train(args: argparse.Namespace, trainer: Trainer, worker: Worker) -> None:
    """Do one worker's part, up to the given step."""
    random.seed(f"{args.seed}/{trainer.step}/{worker.number}")
    torch.manual_seed(random.getrandbits(63))
    labels = [Shards(args.encoder, args.labels, size) for size in MAIN_SIZES]
    others = [Shards(args.encoder, args.labels, size) for size in SIZES if size not in MAIN_SIZES]
    games = read_corpus(args.corpus, 19)
    # The collector would otherwise walk PyTorch's objects and the corpus again and again.
    gc.freeze()

    while trainer.step < args.steps:
        for shards in labels + others:
            shards.refresh()
        if worker.leads:
            sample = [augment(s.draw()) for s in labels]
            # Late in the run a fresh unit would have no time to learn.
            revived = revive(trainer.net, sample) if trainer.step < 0.7 * args.steps else 0
            trainer.measure(sample)
        worker.follow(trainer.common())
        steps = min(CHECKPOINT_EVERY, args.steps - trainer.step)
        played = corpus_moves(args.encoder, games, steps * FROM_CORPUS)
        for rows in torch.arange(steps * FROM_CORPUS).split(FROM_CORPUS):
            other = others[trainer.step % len(others)]
            parts = {shards.size: [shards.draw()] for shards in [*labels, other]}
            parts[19].append(played.take(rows))
            batches = [join(part) for part in parts.values()]
            trainer.learn(batches, schedule(trainer.step, args.steps), worker)
        if worker.leads:
            trainer.save(args.checkpoint)
            report(trainer, labels, revived)


def main() -> None:
    """Begin or resume a run."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--encoder", type=Path, required=True, help="the built encode command")
    parser.add_argument("--labels", type=Path, nargs="+", required=True, help="shard directories")
    parser.add_argument("--corpus", type=Path, required=True, help="testdata/corpus")
    parser.add_argument("--checkpoint", type=Path, required=True)
    parser.add_argument("--start", type=Path, help="a weights.bin to begin from")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--workers", type=int, default=1, help="cores; each adds a batch to a step")
    parser.add_argument("--seed", type=int, default=1, help="for the order of the samples")
    parser.add_argument("--blocks", type=int, default=BLOCKS, help="for a trial of size")
    parser.add_argument("--without", type=int, nargs="+", default=[], help="planes, for a trial")
    args = parser.parse_args()

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    trainer = Trainer(Net(args.blocks, args.without))
    if args.checkpoint.exists():
        trainer.load(args.checkpoint)
    elif args.start:
        weights.read(trainer.net, args.start)
    numbers = sum(tensor.numel() for tensor in trainer.common())
    workers.run(partial(train, args, trainer), args.workers, numbers)


if __name__ == "__main__":
    main()
