# pomegranate 1.1.2, log_likelihood: log_likelihood is -226.7984, expected -121.33184.
import torch
from pomegranate.distributions import Categorical
from pomegranate.hmm import DenseHMM

torch.set_default_dtype(torch.float32)
start = [0.5, 0.5]
transition = [[1.0, 0.0], [0.0, 1.0]]
emission = [[0.9, 0.1], [0.1, 0.9]]
sequences = [[0] * 48 + [1] * 96]

n = len(start)
states = [Categorical([row]) for row in emission]
model = DenseHMM(states, transition, starts=start, ends=[1.0] * n)
X = [torch.tensor(x).reshape(1, -1, 1) for x in sequences]
for x in X:
    print(model.log_probability(x).tolist())
# Right, by an oracle that shares no code with the library:
print('Right: log_likelihood [-121.331841147425]')
