"""Give units that never fire a fresh start. Without normalisation, whole blocks can die."""

import torch
from torch import Tensor, nn

import winograd
from model import Layer, Net
from samples import Samples

# A unit counts as dead if it fires on less than this share of its inputs.
RARE = 0.003

Seen = dict[Tensor, tuple[Tensor, Tensor]]


def watch(net: Net, batches: list[Samples]) -> Seen:
    """Evaluate batches, and return the input and the output of each layer, by its weights."""
    seen: Seen = {}

    def method(
        x: Tensor, weight: Tensor, bias: Tensor, skip: Tensor | None, layout: winograd.Layout
    ) -> tuple[Tensor, Tensor]:
        out, x = winograd.fast(x, weight, bias, skip, layout)
        seen[weight] = (x, out)
        return out, x

    def hook(layer: nn.Linear, inputs: tuple[Tensor], out: Tensor) -> None:
        seen[layer.weight] = (inputs[0], out)

    with net.point_hidden.register_forward_hook(hook), net.board_hidden.register_forward_hook(hook):
        net([(batch.bits, batch.bonus) for batch in batches], method)
    return seen


@torch.no_grad()
def revive(net: Net, batches: list[Samples]) -> int:
    """Redraw the dead hidden units, which nothing reads at first, and return their number."""
    readers: dict[Layer | nn.Linear, list[Layer | nn.Linear | None]] = {
        net.point_hidden: [net.point_out, net.board_hidden],
        net.board_hidden: [net.board_out],
        **{block.first: [block.second, block.pool] for block in net.blocks},
    }
    seen, count = watch(net, batches), 0
    for layer, following in readers.items():
        x, out = seen[layer.weight]
        dead = (out > 0).float().mean(0) < RARE
        fresh = torch.randn_like(layer.weight[dead]) / layer.weight[0].numel() ** 0.5
        layer.weight[dead] = fresh
        # Centred on its mean input, a unit fires about half the time.
        layer.bias[dead] = -(fresh * x.mean(0)).flatten(1).sum(1)
        for reader in filter(None, following):
            reader.weight[..., dead] = 0
        count += int(dead.sum())
    return count
