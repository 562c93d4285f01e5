"""The net. services/bot/internal/nn computes the same function, layer for layer."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

import winograd
from winograd import WIDTH, Layout

PLANES = 30
BLOCKS = 8

Method = Callable[[Tensor, Tensor, Tensor, Tensor | None, Layout], tuple[Tensor, Tensor]]


class Output(NamedTuple):
    """All for the player to move. Policy, ownership and win are logits.

    The soft policy learns a flattened copy of the teacher's. The engine has no use for it, but it
    makes the trunk learn about moves other than the best few.
    """

    policy: Tensor
    soft_policy: Tensor
    ownership: Tensor
    lead: Tensor
    win: Tensor


@cache
def byte_planes() -> Tensor:
    """Return the bits of each byte."""
    return (torch.arange(256)[:, None] >> torch.arange(8) & 1).float()


def input_planes(bits: Tensor, bonus: Tensor) -> Tensor:
    """Unpack the encoder's output, and add planes for the bonus and the board's size."""
    count, size, _ = bits.shape
    index = bits.contiguous().view(torch.uint8).flatten().int()
    planes = byte_planes().index_select(0, index).view(count, size * size, PLANES + 2)
    planes[..., PLANES] = (bonus / 20).clamp(-2, 2)[:, None]
    planes[..., PLANES + 1] = (size - 13) / 6
    return planes.flatten(0, 1)


class Layer(nn.Module):
    """The weights of a 3x3 convolution."""

    def __init__(self, inputs: int, gain: float) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(WIDTH, 9, inputs) * gain * (2 / 9 / inputs) ** 0.5)
        self.bias = nn.Parameter(torch.zeros(WIDTH))


class Block(nn.Module):
    """A residual block. A pooling one also hears the mean of the whole board."""

    def __init__(self, pooling: bool) -> None:
        super().__init__()
        # There is no normalisation, so each block starts as the identity.
        self.first, self.second = Layer(WIDTH, 1), Layer(WIDTH, 0)
        self.pool = nn.Linear(WIDTH, WIDTH) if pooling else None
        if self.pool is not None:
            nn.init.zeros_(self.pool.weight)
            nn.init.zeros_(self.pool.bias)

    def forward(self, x: Tensor, layout: Layout, method: Method) -> Tensor:
        """Apply the block."""
        hidden, x = method(x, self.first.weight, self.first.bias, None, layout)
        bias: Tensor = self.second.bias
        if self.pool is not None:
            means, hidden = winograd.mean(hidden, layout)
            bias = bias + self.pool(means)
        return method(hidden, self.second.weight, bias, x, layout)[0]


class Net(nn.Module):
    """A fully convolutional net for any board size.

    A trial may give it another number of blocks, or leave out planes. The engine cannot run those.
    """

    def __init__(self, blocks: int = BLOCKS, without: Sequence[int] = ()) -> None:
        super().__init__()
        self.shown = ~sum(1 << plane for plane in set(without))
        self.stem = Layer(PLANES + 2, 1)
        self.blocks = nn.ModuleList(Block(pooling=i % 3 == 1) for i in range(blocks))
        self.point_hidden = nn.Linear(WIDTH, WIDTH)
        self.point_out = nn.Linear(WIDTH, 4)
        self.board_hidden = nn.Linear(WIDTH, WIDTH)
        self.board_out = nn.Linear(WIDTH, 5)

    def forward(
        self, batches: list[tuple[Tensor, Tensor]], method: Method = winograd.fast
    ) -> list[Output]:
        """Evaluate batches of planes and bonuses, each of one board size."""
        layout = tuple((bits.shape[1], len(bits)) for bits, _ in batches)
        x = torch.cat([input_planes(bits & self.shown, bonus) for bits, bonus in batches])
        x, _ = method(x, self.stem.weight, self.stem.bias, None, layout)
        for block in self.blocks:
            x = block(x, layout, method)
        means, hidden = winograd.mean(self.point_hidden(x).relu_(), layout)
        overall = self.board_out(self.board_hidden(means).relu()).split([n for _, n in layout])
        points = (self.point_out.weight @ hidden.T + self.point_out.bias[:, None]).split(
            [count * size * size for size, count in layout], 1
        )
        return list(map(outputs, points, overall, [bonus for _, bonus in batches]))


def outputs(points: Tensor, overall: Tensor, bonus: Tensor) -> Output:
    """Combine what the heads say of the points and of the whole, for boards of one size."""
    policy, ownership, gain, soft = points.unflatten(1, (len(bonus), -1))
    passing, shift, certainty, tilt, soft_passing = overall.unbind(1)
    # The lead is a count of the board, and the chance of winning follows from the lead.
    # Built in, those two facts need no learning and hold on every size and for every komi.
    lead = ownership.tanh().sum(1) + gain.sum(1) / 10 + shift + bonus
    win = lead * functional.softplus(certainty) * 2 / policy.shape[1] ** 0.5 + tilt
    policy, soft = torch.column_stack([policy, passing]), torch.column_stack([soft, soft_passing])
    return Output(policy, soft, ownership, lead, win)
