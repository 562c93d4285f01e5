"""Processes that train one net together, each on its own samples, through shared memory."""

from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing.synchronize import Barrier

import torch
from torch import Tensor, multiprocessing


@dataclass
class Worker:
    """One of the processes. All of them must make the same calls in the same order."""

    number: int
    # A row for each worker to write in.
    table: Tensor
    barrier: Barrier

    @property
    def leads(self) -> bool:
        """Tell whether this is the one worker that saves and prints."""
        return self.number == 0

    def average(self, tensors: list[Tensor]) -> None:
        """Replace each tensor with its mean over the workers."""
        self.exchange(tensors, lambda rows: rows.mean(0))

    def follow(self, tensors: list[Tensor]) -> None:
        """Replace each tensor with the leader's."""
        self.exchange(tensors, lambda rows: rows[0].clone())

    @torch.no_grad()
    def exchange(self, tensors: list[Tensor], combine: Callable[[Tensor], Tensor]) -> None:
        """Replace the tensors with what `combine` makes of every worker's."""
        sizes = [tensor.numel() for tensor in tensors]
        rows = self.table[:, : sum(sizes)]
        torch.cat([tensor.flatten().float() for tensor in tensors], out=rows[self.number])
        self.barrier.wait()
        combined = combine(rows)
        # No one may write again until all have read.
        self.barrier.wait()
        for tensor, part in zip(tensors, combined.split(sizes), strict=True):
            tensor.copy_(part.view(tensor.shape))


def run(work: Callable[[Worker], None], count: int, numbers: int) -> None:
    """Fork workers that can exchange that many numbers at once. If one fails, all are stopped."""
    table = torch.zeros(count, numbers).share_memory_()
    barrier = multiprocessing.get_context("fork").Barrier(count)
    multiprocessing.start_processes(
        lambda number: work(Worker(number, table, barrier)), nprocs=count, start_method="fork"
    )
