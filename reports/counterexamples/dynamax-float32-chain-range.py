# dynamax 1.0.3, chain_viterbi: The path's score at sequence 0 is -2000, expected -1000. The first wrong path leaves a best one at sequence 0, position 0: it is [1, 1, 1], and the best is [0, 1, 1].
import jax
import jax.numpy as jnp
import numpy as np
from dynamax import hidden_markov_model as hmm

jax.config.update("jax_enable_x64", False)
start = [0.0, 0.0]
transition = [[0.0, -1000.0], [-1000.0, 0.0]]
end = [0.0, 0.0]
scores = [[[0.0, -2000.0], [-2000.0, 0.0], [-2000.0, 0.0]], [[0.0, -2000.0], [-450.0, 0.0], [-450.0, 0.0]]]

# The same chain as an HMM: each row's total, the start and the end go into the steps' scores.
start, transition, end = (np.array(each, float) for each in (start, transition, end))
n, totals = len(start), np.logaddexp.reduce(transition, axis=1)
with np.errstate(invalid="ignore"):
    moves = np.nan_to_num(np.exp(transition - totals[:, None]), nan=1 / n)
sequences = [np.array(rows, float) for rows in scores]
for logs in sequences:
    logs[0] += start + np.log(n)
    logs[:-1] += totals
    logs[-1] += end
for logs in sequences:
    inputs = jnp.full(n, 1 / n), jnp.array(moves), jnp.array(logs)
    print(hmm.hmm_posterior_mode(*inputs))
# Right, by an oracle that shares no code with the library:
print('Right: path of the first sequence [0 1 1]')
