# pomegranate 1.1.2, baum_welch: transition of state 1 is NaN. With no count, any distribution will do.
import torch
from pomegranate.distributions import Categorical
from pomegranate.hmm import SparseHMM

torch.set_default_dtype(torch.float32)
start = [1.0, 0.0]
transition = [[1.0, 0.0], [0.0, 1.0]]
emission = [[0.5, 0.5], [0.5, 0.5]]
sequences = [[0, 1]]

n = len(start)
states = [Categorical([row]) for row in emission]
edges = [(a, b, p) for a, row in zip(states, transition) for b, p in zip(states, row) if p]
model = SparseHMM(states, edges, starts=start, ends=[1.0] * n)
X = [torch.tensor(x).reshape(1, -1, 1) for x in sequences]
for update in range(1):
    for i, x in enumerate(X):
        model.summarize(x)
    model.from_summaries()
    # Take the ends that a fit always learns out of the rows again.
    model.edges -= torch.log1p(-model.ends.exp()).nan_to_num(neginf=0)[model._edge_idx_starts]
    model.ends[:] = 0
print(model.starts.exp(), model.edges.exp(), [state.probs.tolist() for state in states], sep="\n")
# Right: start [1. 0.]
# Right: transition [[1. 0.] [0. 1.]]
# Right: emission [[0.5 0.5] [0.5 0.5]]
