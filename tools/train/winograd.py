"""A fast convolution for training. winograd.c does the arithmetic, and needs a C compiler."""

import ctypes
import math
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

# These agree with winograd.c.
WIDTH, SIDE, INNER, ROWS = 48, 7, 5, 4
NODES = (0, 1, -1, 2, -2, 0.5)

# The boards of a batch, as pairs of a size and a count. Their points are the rows of one matrix.
Layout = tuple[tuple[int, int], ...]


@cache
def library() -> ctypes.CDLL:
    """Compile the kernels for this processor."""
    with tempfile.TemporaryDirectory() as directory:
        built = f"{directory}/winograd.so"
        flags = ["-O2", "-march=native", "-mtune=generic", "-ffp-contract=fast"]
        source = Path(__file__).with_suffix(".c")
        subprocess.run(
            ["cc", *flags, "-fno-signed-zeros", "-shared", "-fPIC", "-o", built, source], check=True
        )
        return ctypes.CDLL(built)


def call(name: str, *arguments: Tensor | int | None) -> None:
    """Call a kernel with contiguous tensors."""
    getattr(library(), name)(
        *(ctypes.c_void_p(a.data_ptr()) if isinstance(a, Tensor) else a for a in arguments)
    )


@cache
def kernel_transform() -> Tensor:
    """Return the 49x9 matrix that takes a 3x3 kernel to the values it has at the nodes."""
    rows = [[p**k / math.prod(p - q for q in NODES if q != p) for k in range(3)] for p in NODES]
    line = torch.tensor([*rows, [0, 0, 1]])
    return torch.kron(line, line)


def product(small: Tensor, wide: Tensor) -> Tensor:
    """Multiply two matrices of a shape that PyTorch is slow at."""
    padded = functional.pad(small, (0, 0, 0, -len(small) % ROWS)).contiguous()
    out = torch.empty(len(padded), wide.shape[1])
    call("product", padded, *padded.shape, wide.contiguous(), wide.shape[1], out)
    return out[: len(small)]


@cache
def tiles(layout: Layout) -> Tensor:
    """Cover the boards with overlapping patches, and list the rows and the board of each."""
    patches, first, board = [], 0, 0
    for size, count in layout:
        rows = torch.arange(first, first + count * size * size, dtype=torch.int32)
        edge = (1, 1 + -size % INNER)
        padded = functional.pad(rows.view(count, size, size), edge + edge, value=-1)
        cells = padded.unfold(1, SIDE, INNER).unfold(2, SIDE, INNER).reshape(-1, SIDE**2)
        numbers = torch.arange(board, board + count).repeat_interleave(len(cells) // count)
        patches.append(torch.cat([cells, numbers.int()[:, None]], 1))
        first, board = first + len(rows), board + count
    table = torch.cat(patches)
    return functional.pad(table, (0, 0, 0, -len(table) % ROWS), value=-1)


class Convolution(torch.autograd.Function):
    """relu(convolution + bias + skip), with weights shaped [out, 9 taps, in] and a bias a board.

    It also returns its input. Using that as a later skip lets the two gradients share a buffer.
    """

    @staticmethod
    def forward(
        ctx: Any, x: Tensor, weight: Tensor, bias: Tensor, skip: Tensor | None, table: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Apply the layer."""
        out = torch.empty(len(x), WIDTH)
        weights = product(kernel_transform(), weight.permute(1, 2, 0).flatten(1))
        call("forward", table, len(table), x, x.shape[1], weights, bias.contiguous(), skip, out)
        ctx.save_for_backward(x, weight, bias, out, table)
        ctx.set_materialize_grads(False)
        return out, x

    @staticmethod
    def backward(ctx: Any, *gradients: Any) -> tuple[Tensor | None, ...]:
        """Return the gradient at each of forward's arguments. It overwrites those it is given."""
        x, weight, bias, out, table = ctx.saved_tensors
        width, pack = x.shape[1], library().packing()
        d_out, d_x = gradients[0].contiguous(), gradients[1]
        if d_x is None and ctx.needs_input_grad[0]:
            d_x = torch.zeros_like(x)
        taps = weight.unflatten(0, (-1, pack)).permute(2, 0, 3, 1).flatten(1)
        flipped = product(kernel_transform(), taps).to(
            torch.bfloat16 if pack == 2 else torch.float32
        )
        d_bias, d_weights = torch.zeros(bias.shape), torch.zeros(flipped.shape)
        call("backward", table, len(table), x, width, flipped, out, d_out, d_bias, d_weights, d_x)
        d_weight = product(kernel_transform().T, d_weights).view(9, width, WIDTH).permute(2, 0, 1)
        return d_x, d_weight, d_bias, d_out if ctx.needs_input_grad[3] else None, None


def fast(
    x: Tensor, weight: Tensor, bias: Tensor, skip: Tensor | None, layout: Layout
) -> tuple[Tensor, Tensor]:
    """Apply a layer by Winograd's method, and return its output and its input."""
    bias = bias.expand(sum(count for _, count in layout), WIDTH)
    return Convolution.apply(x.contiguous(), weight, bias, skip, tiles(layout))  # type: ignore[no-untyped-call]


def plain(
    x: Tensor, weight: Tensor, bias: Tensor, skip: Tensor | None, layout: Layout
) -> tuple[Tensor, Tensor]:
    """Apply a layer by PyTorch's own convolution: the reference for `fast` and for the Go code."""
    kernel = weight.unflatten(1, (3, 3)).permute(0, 3, 1, 2)
    counts, parts = [count for _, count in layout], []
    biases = bias.expand(sum(counts), WIDTH).split(counts)
    for part, added, (size, _) in zip(boards(x, layout), biases, layout, strict=True):
        image = part.unflatten(1, (size, size)).permute(0, 3, 1, 2)
        out = functional.conv2d(image, kernel, padding=1) + added[:, :, None, None]
        parts.append(out.permute(0, 2, 3, 1).flatten(0, 2))
    return (torch.cat(parts) + (0 if skip is None else skip)).relu(), x


class Mean(torch.autograd.Function):
    """The mean row of each board. Like Convolution, it also returns its input."""

    @staticmethod
    def forward(ctx: Any, x: Tensor, layout: Layout) -> tuple[Tensor, Tensor]:
        """Average each board."""
        ctx.layout = layout
        return torch.cat([part.mean(1) for part in boards(x, layout)]), x

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        """Add the gradient of the means to that of the input, in place."""
        d_means, d_x = gradients[0].split([count for _, count in ctx.layout]), gradients[1]
        for part, d_mean in zip(boards(d_x, ctx.layout), d_means, strict=True):
            part.add_(d_mean[:, None] / part.shape[1])
        return d_x, None


def mean(x: Tensor, layout: Layout) -> tuple[Tensor, Tensor]:
    """Return the mean row of each board, and the rows to use from here on."""
    return Mean.apply(x, layout)  # type: ignore[no-untyped-call]


def boards(x: Tensor, layout: Layout) -> list[Tensor]:
    """Split the rows into a [board, point, channel] view for each size."""
    parts = torch.split(x, [count * size * size for size, count in layout])
    return [part.unflatten(0, (count, -1)) for part, (_, count) in zip(parts, layout, strict=True)]
