# dynamax 1.0.3, log_likelihood: log_likelihood is -34.538776, expected -46.051702.
import jax
import jax.numpy as jnp
from dynamax.hidden_markov_model import CategoricalHMM

jax.config.update("jax_enable_x64", False)
start = [1.0, 1e-20]
transition = [[1.0, 0.0], [0.0, 1.0]]
emission = [[1.0, 0.0], [0.0, 1.0]]
sequences = [[1]]

n, m = len(start), len(emission[0])
# Concentrations of 1 add no counts.
hmm = CategoricalHMM(
    n, 1, m, initial_probs_concentration=1.0, transition_matrix_concentration=1.0,
    emission_prior_concentration=1.0,
)
params, props = hmm.initialize(
    initial_probs=jnp.array(start), transition_matrix=jnp.array(transition),
    emission_probs=jnp.array(emission)[:, None],
)
X = [jnp.array(x)[:, None] for x in sequences]
for x in X:
    print(hmm.marginal_log_prob(params, x))
# Right, by an oracle that shares no code with the library:
print('Right: log_likelihood [-46.051701859881]')
