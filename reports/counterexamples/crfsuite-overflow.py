# python-crfsuite 0.9.12, chain_marginals: chain_marginals at sequence 0, position 0, state 0 is NaN, expected 0.5.
import struct
import tempfile
from pathlib import Path

import numpy as np
import pycrfsuite

start = [0.0, 0.0]
transition = [[0.0, 0.0], [0.0, 0.0]]
end = [0.0, 0.0]
scores = [[[0.0, 0.0], [710.0, 0.0], [0.0, 0.0]]]

# Train a model with an attribute for each state and every move, then overwrite its weights.
states = [str(state) for state in range(len(start))]
trainer = pycrfsuite.Trainer(verbose=False)
trainer.append([[state] for state in states * 2], states * 2)
trainer.set_params({"feature.possible_transitions": True, "max_iterations": 1})
with tempfile.TemporaryDirectory() as folder:
    trainer.train(f"{folder}/model")
    file = bytearray(Path(folder, "model").read_bytes())
[first] = struct.unpack_from("<I", file, 28)
for at in range(first + 12, first + struct.unpack_from("<I", file, first + 4)[0], 20):
    is_move, source, label = struct.unpack_from("<3I", file, at)
    struct.pack_into("<d", file, at + 12, float(transition[source][label]) if is_move else 1)
tagger, file = pycrfsuite.Tagger(), bytes(file)
tagger.open_inmemory(file)

for index, rows in enumerate(scores):
    rows = np.array(rows, float)
    rows[0] += np.array(start, float)
    rows[-1] += np.array(end, float)
    tagger.set([dict(zip(states, row)) for row in rows])
    print([[tagger.marginal(state, step) for state in states] for step in range(len(rows))])
# Right, by an oracle that shares no code with the library:
print('Right: chain_marginals [[5.000000000000e-001 5.000000000000e-001] [1.000000000000e+000 4.476286225675e-309] [5.000000000000e-001 5.000000000000e-001]]')
