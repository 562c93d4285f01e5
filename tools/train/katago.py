"""A KataGo net of model version 8, run in 8-bit integers: several times as fast as KataGo on a CPU.

It only labels positions. None of its weights reach our net.
"""

import gzip
import io
import math
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from processor import LARGEST_INPUT, QUICK_FLOAT

VERSION = 8
# A 3x3 convolution's stride, padding, dilation and groups.
GEOMETRY = ([1, 1], [1, 1], [1, 1], 1)


class ModelFile:
    """A .bin.gz file: lines of text that describe each layer, and runs of float32s."""

    def __init__(self, path: Path) -> None:
        self.stream = io.BytesIO(gzip.decompress(path.read_bytes()))

    def words(self, count: int) -> list[str]:
        """Read that many lines."""
        return [self.stream.readline().decode().strip() for _ in range(count)]

    def floats(self, *shape: int) -> Tensor:
        """Read a run of floats."""
        if self.stream.read(5) != b"@BIN@":
            raise ValueError(f"the model has no weights at byte {self.stream.tell() - 5}")
        data = bytearray(self.stream.read(4 * math.prod(shape)))
        self.stream.readline()
        return torch.frombuffer(data, dtype=torch.float32).view(shape)

    def kernel(self) -> Tensor:
        """Read a convolution's weights, in PyTorch's order."""
        return self.floats(*map(int, self.words(7)[1:5])).permute(3, 2, 0, 1).contiguous()

    def matrix(self) -> Tensor:
        """Read a matrix, by input and output."""
        return self.floats(*map(int, self.words(3)[1:]))

    def bias(self) -> Tensor:
        """Read a bias."""
        return self.floats(int(self.words(2)[1]))


class Activation:
    """A batch normalisation and a ReLU. Boards are shaped [board, y, x, channel]."""

    def __init__(self, file: ModelFile) -> None:
        _, channels, epsilon, scaled, biased = file.words(5)
        mean, variance = file.floats(int(channels)), file.floats(int(channels))
        scale = file.floats(int(channels)) if scaled == "1" else 1
        self.scale = scale / (variance + float(epsilon)).sqrt()
        self.shift = (file.floats(int(channels)) if biased == "1" else 0) - mean * self.scale
        file.words(1)

    def __call__(self, x: Tensor) -> Tensor:
        """Apply the layer."""
        return torch.addcmul(self.shift, x, self.scale).relu_()


def convolve(x: Tensor, kernel: Tensor) -> Tensor:
    """Convolve boards in the kernel's own precision."""
    image = x.to(kernel.dtype).permute(0, 3, 1, 2)
    return functional.conv2d(image, kernel, padding="same").permute(0, 2, 3, 1).float()


class Layer:
    """An activation and then a 3x3 convolution. Until `quantise` it notes how large inputs get."""

    def __init__(self, activation: Activation, kernel: Tensor) -> None:
        self.activation, self.kernel = activation, kernel
        self.peaks = torch.zeros(kernel.shape[1])
        self.packed: Tensor | None = None

    def quantise(self) -> None:
        """Go over to 8 bits. Inputs and weights each make up for part of a channel's scale."""
        step = (self.peaks.clamp(min=1e-4) * self.peaks.max()).sqrt() / LARGEST_INPUT
        self.scale, self.shift = self.activation.scale / step, self.activation.shift / step + 0.5
        kernel = self.kernel * step[:, None, None]
        self.steps = kernel.abs().amax((1, 2, 3)).clamp(min=1e-12) / 127
        whole = (kernel / self.steps[:, None, None, None]).round().to(torch.int8)
        self.packed = torch.ops.onednn.qconv_prepack(whole, self.steps, 1.0, 0, *GEOMETRY, None)

    def __call__(self, x: Tensor) -> Tensor:
        """Apply the layer."""
        if self.packed is None:
            x = self.activation(x)
            self.peaks = self.peaks.maximum(x.amax((0, 1, 2)))
            return convolve(x, self.kernel)
        image = torch.addcmul(self.shift, x, self.scale).clamp_(0, LARGEST_INPUT).int().byte()
        weights = (self.packed, self.steps, torch.zeros(len(self.steps), dtype=torch.long), None)
        output: tuple[object, ...] = (1.0, 0, torch.float32, "none", [], "")
        out: Tensor = torch.ops.onednn.qconv2d_pointwise(
            image.permute(0, 3, 1, 2), 1.0, 0, *weights, *GEOMETRY, *output
        )
        return out.permute(0, 2, 3, 1)


def pool(x: Tensor, for_value: bool = False) -> Tensor:
    """Sum up each channel of a board in three numbers."""
    mean, side = x.mean((1, 2)), (x.shape[1] - 14) / 10
    return torch.cat(
        [mean, mean * side, mean * (side**2 - 0.1) if for_value else x.amax((1, 2))], 1
    )


class Block:
    """A residual block. In a pooling one, some of the first layer's channels bias the rest."""

    def __init__(self, file: ModelFile) -> None:
        kind, _ = file.words(2)
        activation, kernel = Activation(file), file.kernel()
        self.regular, self.pooling = len(kernel), None
        if kind == "gpool_block":
            kernel = torch.cat([kernel, file.kernel()])
            self.pooling = (Activation(file), file.matrix())
        self.first, self.second = Layer(activation, kernel), Layer(Activation(file), file.kernel())

    def __call__(self, x: Tensor) -> Tensor:
        """Apply the block."""
        hidden = self.first(x)
        if self.pooling:
            activation, matrix = self.pooling
            bias = pool(activation(hidden[..., self.regular :])) @ matrix
            hidden = hidden[..., : self.regular] + bias[:, None, None]
        return self.second(hidden).add_(x)


class Net:
    """The whole net. Its layers are read in the order of the file."""

    def __init__(self, path: Path) -> None:
        file = ModelFile(path)
        _, version, _, _, _, blocks, *_ = file.words(11)
        if version != str(VERSION):
            raise ValueError(f"{path} is of model version {version}, not {VERSION}")
        self.stem, self.stem_globals = file.kernel().to(QUICK_FLOAT), file.matrix()
        self.blocks = [Block(file) for _ in range(int(blocks))]
        self.tip = Activation(file)
        file.words(1)
        policy, pooled = file.kernel(), file.kernel()
        self.pooled_activation, self.pooled_to_bias = Activation(file), file.matrix()
        self.policy_activation, self.policy_out = Activation(file), file.kernel().flatten()
        self.pooled_to_pass = file.matrix()
        file.words(1)
        value, self.value_activation = file.kernel(), Activation(file)
        self.value_hidden = (file.matrix(), file.bias())
        file.words(1)
        self.outcome, self.score = (file.matrix(), file.bias()), (file.matrix(), file.bias())
        self.ownership = file.kernel().flatten()
        self.heads = torch.cat([policy, pooled, value]).to(QUICK_FLOAT)
        self.head_widths = [len(policy), len(pooled), len(value)]

    def quantise(self) -> None:
        """Go over to 8 bits, in ranges that fit the positions evaluated so far."""
        for block in self.blocks:
            block.first.quantise()
            block.second.quantise()

    def __call__(self, planes: Tensor, overall: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Return the policy's logits, the ownership, the chance of winning and the lead."""
        x = convolve(planes, self.stem) + (overall @ self.stem_globals)[:, None, None]
        for block in self.blocks:
            x = block(x)
        policy, pooled, value = convolve(self.tip(x), self.heads).split(self.head_widths, 3)
        pooled = pool(self.pooled_activation(pooled))
        policy = self.policy_activation(policy + (pooled @ self.pooled_to_bias)[:, None, None])
        logits = torch.cat([(policy @ self.policy_out).flatten(1), pooled @ self.pooled_to_pass], 1)
        value = self.value_activation(value)
        hidden = (pool(value, for_value=True) @ self.value_hidden[0] + self.value_hidden[1]).relu()
        win, loss, _ = (hidden @ self.outcome[0] + self.outcome[1]).unbind(1)
        lead = 20 * (hidden @ self.score[0] + self.score[1])[:, 2]
        return logits, (value @ self.ownership).flatten(1).tanh(), (win - loss).sigmoid(), lead
