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


@cache
def tiles(layout: Layout) -> Tensor:
    """Cover the boards with overlapping patches, and list the rows that each one holds."""
    patches, first = [], 0
    for size, count in layout:
        rows = torch.arange(first, first + count * size * size, dtype=torch.int32)
        edge = (1, 1 + -size % INNER)
        padded = functional.pad(rows.view(count, size, size), edge + edge, value=-1)
        patches.append(padded.unfold(1, SIDE, INNER).unfold(2, SIDE, INNER).reshape(-1, SIDE**2))
        first += len(rows)
    table = torch.cat(patches)
    return functional.pad(table, (0, 0, 0, -len(table) % ROWS), value=-1)


class Convolution(torch.autograd.Function):
    """relu(convolution + bias + skip), with weights shaped [out, 9 taps, in]."""

    @staticmethod
    def forward(
        ctx: Any, x: Tensor, weight: Tensor, bias: Tensor, skip: Tensor | None, table: Tensor
    ) -> Tensor:
        """Apply the layer."""
        out = torch.empty(len(x), WIDTH)
        weights = kernel_transform() @ weight.permute(1, 2, 0).flatten(1)
        call("forward", table, len(table), x, x.shape[1], weights, bias, skip, out)
        ctx.save_for_backward(x, weight, out, table)
        return out

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        """Return the gradient at each of forward's arguments."""
        x, weight, out, table = ctx.saved_tensors
        width = x.shape[1]
        d_sum, d_bias = torch.empty_like(out), torch.empty(WIDTH)
        call("through_relu", len(x), out, gradients[0].contiguous(), d_sum, d_bias)
        flipped = kernel_transform() @ weight.transpose(0, 1).flatten(1)
        d_weights = torch.zeros_like(flipped)
        d_x = torch.zeros_like(x) if ctx.needs_input_grad[0] else None
        call("backward", table, len(table), x, width, flipped, d_sum, d_weights, d_x)
        d_weight = (kernel_transform().T @ d_weights).view(9, width, WIDTH).permute(2, 0, 1)
        return d_x, d_weight, d_bias, d_sum if ctx.needs_input_grad[3] else None, None


def fast(x: Tensor, weight: Tensor, bias: Tensor, skip: Tensor | None, layout: Layout) -> Tensor:
    """Apply a layer by Winograd's method."""
    out: Tensor = Convolution.apply(x.contiguous(), weight, bias, skip, tiles(layout))  # type: ignore[no-untyped-call]
    return out


def plain(x: Tensor, weight: Tensor, bias: Tensor, skip: Tensor | None, layout: Layout) -> Tensor:
    """Apply a layer by PyTorch's own convolution: the reference for `fast` and for the Go code."""
    kernel = weight.unflatten(1, (3, 3)).permute(0, 3, 1, 2)
    parts = []
    for part, (size, _) in zip(boards(x, layout), layout, strict=True):
        image = part.unflatten(1, (size, size)).permute(0, 3, 1, 2)
        out = functional.conv2d(image, kernel, bias, padding=1)
        parts.append(out.permute(0, 2, 3, 1).flatten(0, 2))
    return (torch.cat(parts) + (0 if skip is None else skip)).relu()


def boards(x: Tensor, layout: Layout) -> list[Tensor]:
    """Split the rows into a [board, point, channel] view for each size."""
    parts = torch.split(x, [count * size * size for size, count in layout])
    return [part.unflatten(0, (count, -1)) for part, (_, count) in zip(parts, layout, strict=True)]
