"""weights.bin, the form in which services/bot/internal/nn reads the net."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from model import Layer, Net
from winograd import WIDTH


def layers(net: Net) -> list[Layer | nn.Linear]:
    """List the layers in the order of the file."""
    return [layer for layer in net.modules() if isinstance(layer, Layer | nn.Linear)]


@torch.no_grad()
def write(net: Net, peaks: Tensor, path: Path) -> None:
    """Write each layer's weights and bias, and then the peaks of each convolution's output."""
    parts = []
    for layer in layers(net):
        if isinstance(layer, Layer):
            parts += [layer.weight.permute(1, 2, 0), layer.bias]
        else:
            padding = (0, WIDTH - layer.out_features)
            parts += [functional.pad(layer.weight.T, padding), functional.pad(layer.bias, padding)]
    floats = torch.cat([part.flatten() for part in (*parts, peaks)])
    path.write_bytes(floats.numpy().astype("<f4").tobytes())


@torch.no_grad()
def read(net: Net, path: Path) -> None:
    """Set the net's parameters from a file."""
    rows = torch.frombuffer(bytearray(path.read_bytes()), dtype=torch.float32).view(-1, WIDTH)
    for layer in layers(net):
        count, outputs = layer.weight[0].numel(), len(layer.bias)
        layer.weight.copy_(rows[:count, :outputs].T.reshape(layer.weight.shape))
        layer.bias.copy_(rows[count, :outputs])
        rows = rows[count + 1 :]
