# hmmlearn 0.3.3, baum_welch: transition of state 1 is not a distribution. With no count, any distribution will do.
import numpy as np
from hmmlearn.hmm import CategoricalHMM

start = [1.0, 0.0]
transition = [[1.0, 0.0], [0.0, 1.0]]
emission = [[0.5, 0.5], [0.5, 0.5]]
sequences = [[0, 1]]

model = CategoricalHMM(
    len(start), n_features=len(emission[0]), implementation="log",
    init_params="", n_iter=1, tol=-np.inf,
)
model.startprob_, model.transmat_, model.emissionprob_ = map(np.array, (start, transition, emission))
X, lengths = np.concatenate(sequences)[:, None], [len(x) for x in sequences]
model.fit(X, lengths)
print(model.startprob_, model.transmat_, model.emissionprob_, sep="\n")
# Right, by an oracle that shares no code with the library:
print('Right: any distribution for a state with no count, as in: start [1. 0.]')
print('Right: transition [[1. 0.] [0. 1.]]')
print('Right: emission [[0.5 0.5] [0.5 0.5]]')
