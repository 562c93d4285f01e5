"""What this processor is quick and exact at. PyTorch has no public way to ask."""

import torch

# Where bfloat16 is only imitated, it is several times as slow as float32.
QUICK_FLOAT = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
# The largest input of an 8-bit convolution. Without VNNI, pairs of products are summed in
# 16 bits, which a whole byte would overflow.
LARGEST_INPUT = 255 if torch.cpu._is_vnni_supported() else 127
