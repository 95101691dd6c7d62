# pytorch-crf 0.7.2, chain_marginals: chain_marginals at sequence 0, position 0, state 0 is NaN, expected 0.5.
import numpy as np
import torch
from torchcrf import CRF

torch.set_default_dtype(torch.float32)
start = [0.0, 0.0]
transition = [[0.0, '-inf'], [0.0, '-inf']]
end = [0.0, 0.0]
scores = [[[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]]


def tensor(numbers):
    return torch.tensor(np.array(numbers, "float32"))


crf = CRF(len(start), batch_first=True)
crf.start_transitions.data, crf.end_transitions.data = tensor(start), tensor(end)
crf.transitions.data = tensor(transition)
places = [np.arange(len(rows)) for rows in scores]
mask = torch.zeros(len(scores), max(each[-1] for each in places) + 1, dtype=torch.bool)
for row, each in zip(mask, places):
    row[each] = True
emissions = 3 * torch.cos(torch.arange(mask.numel() * len(start))).reshape(*mask.shape, -1)
emissions[mask] = tensor(sum(scores, []))
log_z = crf._compute_normalizer(emissions.requires_grad_().transpose(0, 1), mask.T)
log_z.sum().backward()
print(emissions.grad[mask])
# Right, by an oracle that shares no code with the library:
print('Right: chain_marginals [[0.5 0.5] [1. 0. ] [1. 0. ]]')
