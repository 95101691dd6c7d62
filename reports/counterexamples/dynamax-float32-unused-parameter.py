# dynamax 1.0.3, baum_welch: emission at state 0, symbol 0 is NaN, expected 0.28682171.
import jax
import jax.numpy as jnp
from dynamax.hidden_markov_model import CategoricalHMM

jax.config.update("jax_enable_x64", False)
start = [0.6, 0.4]
transition = [[0.7, 0.3], [0.4, 0.6]]
emission = [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]]
sequences = [[0, 1]]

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
print('Right: start [0.21387283237 0.78612716763]')
print('Right: transition [[0.756756756757 0.243243243243] [0.470588235294 0.529411764706]]')
print('Right: emission [[0.286821705426 0.713178294574 0. ] [0.626728110599 0.373271889401 0. ]]')
