from .crf import CRF as CRF
from .hmm import CategoricalHMM as CategoricalHMM
