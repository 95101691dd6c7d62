# pomegranate 1.1.2, posteriors: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous
import torch
from pomegranate.distributions import Categorical
from pomegranate.hmm import DenseHMM

torch.set_default_dtype(torch.float32)
start = [0.6, 0.4]
transition = [[0.7, 0.3], [0.4, 0.6]]
emission = [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]]
sequences = [[0]]

n = len(start)
states = [Categorical([row]) for row in emission]
model = DenseHMM(states, transition, starts=start, ends=[1.0] * n)
X = [torch.tensor(x).reshape(1, -1, 1) for x in sequences]
for x in X:
    print(model.predict_proba(x).tolist())
# Right, by an oracle that shares no code with the library:
print('Right: posteriors [[0.2 0.8]]')
