# pomegranate 1.1.2, baum_welch: transition of state 1 is NaN. With no count, any distribution will do.
import torch
from pomegranate.distributions import Categorical
from pomegranate.hmm import DenseHMM

torch.set_default_dtype(torch.float32)
start = [1.0, 0.0]
transition = [[1.0, 0.0], [0.0, 1.0]]
emission = [[0.5, 0.5], [0.5, 0.5]]
sequences = [[0, 1]]

n = len(start)
states = [Categorical([row]) for row in emission]
model = DenseHMM(states, transition, starts=start, ends=[1.0] * n)
X = [torch.tensor(x).reshape(1, -1, 1) for x in sequences]
for update in range(1):
    for i, x in enumerate(X):
        model.summarize(x)
    model.from_summaries()
    # Take the ends that a fit always learns out of the rows again.
    model.edges -= torch.log1p(-model.ends.exp()).nan_to_num(neginf=0)[:, None]
    model.ends[:] = 0
print(model.starts.exp(), model.edges.exp(), [state.probs.tolist() for state in states], sep="\n")
# Right, by an oracle that shares no code with the library:
print('Right: any distribution for a state with no count, as in: start [1. 0.]')
print('Right: transition [[1. 0.] [0. 1.]]')
print('Right: emission [[0.5 0.5] [0.5 0.5]]')
