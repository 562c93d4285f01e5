"""Muon: momentum made orthogonal before each step. It gets far more from a sample than Adam.

Steps are taken as if each layer's input were centred and whitened. The 3x3 patches of a board are
so alike that a plain step would spend itself on their few common directions, and kill units.
"""

import torch
from torch import Tensor
from torch.nn import functional

from model import Layer
from processor import QUICK_FLOAT
from winograd import WIDTH, Layout, boards

MOMENTUM = 0.95
DECAY = 0.03
# This share of the mean variance is added to every direction before whitening.
DAMPING = 0.1


def orthogonalise(matrices: Tensor) -> Tensor:
    """Push the singular values of wide matrices towards 1, by a Newton-Schulz iteration."""
    x = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)
    for _ in range(5):
        gram = x @ x.mT
        x = 3.4445 * x + (2.0315 * gram @ gram - 4.775 * gram) @ x
    return x


def patches(x: Tensor, layout: Layout) -> Tensor:
    """Return the 3x3 patches of a layer's input, one a row."""
    rows = []
    for part, (size, _) in zip(boards(x, layout), layout, strict=True):
        padded = functional.pad(part.unflatten(1, (size, size)), (0, 0, 1, 1, 1, 1))
        rows.append(padded.unfold(1, 3, 1).unfold(2, 3, 1).movedim(3, 5).reshape(-1, 9 * WIDTH))
    return torch.cat(rows)


class Muon:
    """The optimiser of the blocks' convolution weights."""

    def __init__(self, layers: list[Layer]) -> None:
        self.layers = layers
        self.velocity = torch.zeros(len(layers), WIDTH, 9 * WIDTH)
        self.means = torch.zeros(len(layers), 9 * WIDTH, 1)
        self.whiteners = torch.eye(9 * WIDTH).repeat(len(layers), 1, 1).to(QUICK_FLOAT)

    @torch.no_grad()
    def measure(self, inputs: list[Tensor], layout: Layout) -> None:
        """Take the mean and the covariance of each layer's input from a sample."""
        for i, x in enumerate(inputs):
            rows = patches(x, layout)
            self.means[i, :, 0] = rows.mean(0)
            rows = (rows - self.means[i].T).to(QUICK_FLOAT)
            variances, directions = torch.linalg.eigh((rows.T @ rows).float())
            gains = (variances.clamp(min=0) / (variances.mean() + 1e-9) + DAMPING) ** -0.5
            self.whiteners[i] = directions * gains @ directions.T

    @torch.no_grad()
    def step(self, rate: float) -> None:
        """Update the weights and clear their gradients. Biases move to keep the mean outputs."""
        weights, biases = [m.weight for m in self.layers], [m.bias for m in self.layers]
        gradient = torch.stack([w.grad.flatten(1) for w in weights if w.grad is not None])
        d_biases = torch.stack([b.grad for b in biases if b.grad is not None])
        gradient.addcmul_(d_biases[:, :, None], self.means.mT, value=-1)
        self.velocity.mul_(MOMENTUM).add_(gradient)
        ahead = gradient.add_(self.velocity, alpha=MOMENTUM).to(QUICK_FLOAT)
        updates = (orthogonalise(ahead @ self.whiteners) @ self.whiteners).float()
        for weight, bias, update, mean in zip(weights, biases, updates, self.means, strict=True):
            update.add_(weight.flatten(1), alpha=DECAY)
            weight.sub_(update.view(weight.shape), alpha=rate)
            bias.add_(update @ mean[:, 0], alpha=rate)
            weight.grad = None
