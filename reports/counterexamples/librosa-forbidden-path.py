# librosa 0.11.0, chain_viterbi: The path's score is -inf, expected -900. The first wrong path leaves a best one at sequence 0, position 0: it is [0, 0, 0], and the best is [1, 1, 1].
import librosa
import numpy as np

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
    print(librosa.sequence.viterbi(np.exp(logs - logs.max(axis=1, keepdims=True)).T, moves))
# Right, by an oracle that shares no code with the library:
print('Right: path of the first sequence [1 1 1]')
