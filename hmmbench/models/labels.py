"""What a model's paths call its states."""

from collections.abc import Sequence

import numpy as np

from hmmbench.core.arrays import Mask
from hmmbench.core.lengths import Lengths
from hmmbench.core.names import Alphabet
from hmmbench.core.sequences import Sequences
from hmmbench.data.encoding import Observations, encode


class StateLabels:
    """Each state's label: its name, or the tag that it shares with others."""

    def __init__(self, states: Alphabet, tags: Sequence[str] | None = None) -> None:
        self.alphabet, self._label_of_state = states, np.arange(len(states))
        if tags is not None:
            self.alphabet = Alphabet(dict.fromkeys(tags), "label")
            self._label_of_state = np.array([self.alphabet.codes[tag] for tag in tags])
        self.names = self.alphabet.array.take(self._label_of_state)

    def known(self, labels: Observations, steps: Lengths) -> tuple[Sequences, Mask]:
        """Return the codes of known labels, and for each state the codes that it agrees with."""
        if isinstance(labels, Sequences):
            codes, label_of_state = labels, np.arange(len(self.names))
        else:
            if isinstance(labels, list) and len(labels) == len(steps) > 1:
                # In a batch, None stands for a sequence of which nothing is known.
                rows = zip(labels, steps.lengths.tolist(), strict=True)
                labels = [[None] * length if row is None else row for row, length in rows]
            codes = encode(labels, self.alphabet).data.cut_like(steps)
            label_of_state = self._label_of_state
        n_labels = int(label_of_state.max()) + 1
        steps.check_aligned(codes)
        codes.check_codes(n_labels, "state")
        return codes, label_of_state[:, None] == np.arange(n_labels)
