# nltk 3.10.4, estimate: transition of state 1 is not a distribution. With no count, any distribution will do.
import numpy as np
from nltk.probability import DictionaryConditionalProbDist, DictionaryProbDist
from nltk.tag import hmm

start = [0.6, 0.4]
transition = [[0.7, 0.3], [0.4, 0.6]]
emission = [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]]
sequences = [[0, 1]]
labels = [[0, 1]]

states, symbols = [str(i) for i in range(len(start))], list(range(len(emission[0])))
tagged = [[(symbol, str(state)) for symbol, state in zip(x, y)] for x, y in zip(sequences, labels)]
model = hmm.HiddenMarkovModelTrainer(states, symbols).train_supervised(tagged)
print([float(model._priors.prob(s)) for s in states])
print([[float(model._transitions[s].prob(t)) for t in states] for s in states])
print([[float(model._outputs[s].prob(symbol)) for symbol in symbols] for s in states])
# Right, by an oracle that shares no code with the library:
print('Right: any distribution for a state with no count, as in: start [1. 0.]')
print('Right: transition [[0. 1. ] [0.5 0.5]]')
print('Right: emission [[1. 0. 0.] [0. 1. 0.]]')
