# hmmlearn 0.3.3, log_likelihood: log_likelihood is -1602.2736, expected -855.21723.
import numpy as np
from hmmlearn.hmm import CategoricalHMM

start = [0.5, 0.5]
transition = [[1.0, 0.0], [0.0, 1.0]]
emission = [[0.9, 0.1], [0.1, 0.9]]
sequences = [[0] * 340 + [1] * 680]

model = CategoricalHMM(
    len(start), n_features=len(emission[0]), implementation="scaling",
)
model.startprob_, model.transmat_, model.emissionprob_ = map(np.array, (start, transition, emission))
X, lengths = np.concatenate(sequences)[:, None], [len(x) for x in sequences]
print(model.score(X, lengths))
# Right, by an oracle that shares no code with the library:
print('Right: log_likelihood [-855.217229445857]')
