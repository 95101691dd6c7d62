# dynamax 1.0.3, baum_welch: ValueError: Argument `concentration` must have `event_size` at least 2.
import jax
import jax.numpy as jnp
from dynamax.hidden_markov_model import CategoricalHMM

jax.config.update("jax_enable_x64", False)
start = [0.3, 0.7]
transition = [[0.9, 0.1], [0.4, 0.6]]
emission = [[1.0], [1.0]]
sequences = [[0, 0, 0, 0, 0], [0, 0]]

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
for update in range(1):
    counts = jax.tree.map(lambda *each: jnp.stack(each), *(hmm.e_step(params, x)[0] for x in X))
    params, _ = hmm.m_step(params, props, counts, hmm.initialize_m_step_state(params, props))
print(params.initial.probs, params.transitions.transition_matrix, params.emissions.probs[:, 0], sep="\n")
# Right, by an oracle that shares no code with the library:
print('Right: start [0.3 0.7]')
print('Right: transition [[0.9 0.1] [0.4 0.6]]')
print('Right: emission [[1.] [1.]]')
