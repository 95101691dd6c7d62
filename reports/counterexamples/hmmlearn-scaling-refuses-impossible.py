# hmmlearn 0.3.3, log_likelihood: ValueError: forward pass failed with underflow; consider using implementation='log' instead
import numpy as np
from hmmlearn.hmm import CategoricalHMM

start = [1.0, 0.0]
transition = [[1.0, 0.0], [0.0, 1.0]]
emission = [[1.0, 0.0], [0.0, 1.0]]
sequences = [[1]]

model = CategoricalHMM(
    len(start), n_features=len(emission[0]), implementation="scaling",
)
model.startprob_, model.transmat_, model.emissionprob_ = map(np.array, (start, transition, emission))
X, lengths = np.concatenate(sequences)[:, None], [len(x) for x in sequences]
print(model.score(X, lengths))
# Right, by an oracle that shares no code with the library:
print('Right: log_likelihood [-inf]')
