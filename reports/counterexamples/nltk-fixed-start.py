# nltk 3.10.4, baum_welch: start at state 0 is 0.6, expected 0.23170296.
import numpy as np
from nltk.probability import DictionaryConditionalProbDist, DictionaryProbDist
from nltk.tag import hmm

start = [0.6, 0.4]
transition = [[0.7, 0.3], [0.4, 0.6]]
emission = [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]]
sequences = [[0, 1, 2]]

states, symbols = [str(i) for i in range(len(start))], list(range(len(emission[0])))
tables = [
    DictionaryConditionalProbDist({s: DictionaryProbDist(dict(zip(names, row))) for s, row in zip(states, rows)})
    for names, rows in ((states, transition), (symbols, emission))
]
model = hmm.HiddenMarkovModelTagger(symbols, states, *tables, DictionaryProbDist(dict(zip(states, start))))
untagged = [[(symbol, None) for symbol in x] for x in sequences]
hmm.HiddenMarkovModelTrainer().train_unsupervised(untagged, model=model, max_iterations=1, convergence_logprob=0)
print([float(model._priors.prob(s)) for s in states])
print([[float(model._transitions[s].prob(t)) for t in states] for s in states])
print([[float(model._outputs[s].prob(symbol)) for symbol in symbols] for s in states])
# Right, by an oracle that shares no code with the library:
print('Right: start [0.231702963227 0.768297036773]')
print('Right: transition [[0.893617021277 0.106382978723] [0.632137285491 0.367862714509]]')
print('Right: emission [[0.134731160473 0.362881461491 0.502387378036] [0.600111544897 0.293641940881 0.106246514222]]')
