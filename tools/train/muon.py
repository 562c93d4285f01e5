"""Muon: momentum made orthogonal before each step. It gets far more from a sample than Adam."""

import torch
from torch import Tensor

MOMENTUM = 0.95
DECAY = 0.03


def orthogonalise(matrices: Tensor) -> Tensor:
    """Push the singular values of wide matrices towards 1, by a Newton-Schulz iteration."""
    x = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)
    for _ in range(5):
        gram = x @ x.mT
        x = 3.4445 * x + (2.0315 * gram @ gram - 4.775 * gram) @ x
    return x


@torch.no_grad()
def step(weights: list[Tensor], velocity: Tensor, rate: float) -> None:
    """Update convolution weights of one shape, and clear their gradients."""
    gradient = torch.stack([w.grad.flatten(1) for w in weights if w.grad is not None])
    velocity.mul_(MOMENTUM).add_(gradient)
    updates = orthogonalise(gradient.add_(velocity, alpha=MOMENTUM))
    for weight, update in zip(weights, updates, strict=True):
        weight.mul_(1 - rate * DECAY).sub_(update.view(weight.shape), alpha=rate)
        weight.grad = None
