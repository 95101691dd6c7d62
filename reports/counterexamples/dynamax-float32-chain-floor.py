# dynamax 1.0.3, chain_log_partition: chain_log_partition is 0, expected -900.
import jax
import jax.numpy as jnp
import numpy as np
from dynamax import hidden_markov_model as hmm

jax.config.update("jax_enable_x64", False)
start = [0.0, -300.0]
transition = [[0.0, '-inf'], ['-inf', 0.0]]
end = [0.0, 0.0]
scores = [[[0.0, -300.0], [0.0, -300.0], ['-inf', 0.0]]]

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
    print(hmm.hmm_filter(*inputs).marginal_loglik)
# Right, by an oracle that shares no code with the library:
print('Right: chain_log_partition [-900.]')
