"""The errors that bad input raises. The command line prints them and exits 2."""


class HMMError(ValueError):
    """Bad input. The message names the cause and the place."""


class ModelError(HMMError):
    """The parameters or names do not make a hidden Markov model."""


class DataError(HMMError):
    """The observations or labels do not fit the model or each other."""


class ImpossibleSequenceError(DataError):
    """A sequence of probability zero has no path, posteriors or update."""


class FormatError(HMMError):
    """A file cannot be read as what it should be."""
