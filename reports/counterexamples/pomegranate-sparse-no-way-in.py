# pomegranate 1.1.2, viterbi: IndexError: max(): Expected reduction dim 1 to have non-zero size.
import torch
from pomegranate.distributions import Categorical
from pomegranate.hmm import SparseHMM

torch.set_default_dtype(torch.float32)
start = [1.0, 0.0]
transition = [[0.0, 1.0], [0.0, 1.0]]
emission = [[0.5, 0.5], [0.5, 0.5]]
sequences = [[0, 0]]

n = len(start)
states = [Categorical([row]) for row in emission]
edges = [(a, b, p) for a, row in zip(states, transition) for b, p in zip(states, row) if p]
model = SparseHMM(states, edges, starts=start, ends=[1.0] * n)
X = [torch.tensor(x).reshape(1, -1, 1) for x in sequences]
for x in X:
    print(model.viterbi(x).tolist())
# Right, by an oracle that shares no code with the library:
print('Right: path of the first sequence [0 1]')
