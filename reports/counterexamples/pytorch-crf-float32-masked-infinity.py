# pytorch-crf 0.7.2, chain_log_probability: chain_log_probability at sequence 1 is NaN, expected -0.69314718.
import numpy as np
import torch
from torchcrf import CRF

torch.set_default_dtype(torch.float32)
start = [0.0, 0.0]
transition = [['-inf', 0.0], [0.0, 0.0]]
end = [0.0, 0.0]
scores = [[[0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0]]]
labels = [[1, 1], [0]]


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
tags = torch.zeros_like(mask, dtype=torch.long)
tags[mask] = torch.tensor(sum(labels, []))
print(crf(emissions, tags, mask, reduction="none"))
# Right, by an oracle that shares no code with the library:
print('Right: chain_log_probability [-1.098612288668 -0.69314718056 ]')
