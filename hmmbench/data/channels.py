"""From a caller's data to codes, for one channel or several."""

from typing import TypeAlias

from hmmbench.core.channels import Channels, Joint
from hmmbench.core.errors import DataError
from hmmbench.core.names import Alphabet
from hmmbench.core.sequences import Sequences
from hmmbench.data.encoding import (
    Encoded,
    Form,
    Names,
    Observations,
    condensed,
    encode,
    encode_names,
    flatten,
    flatten_unambiguous,
)

Flat: TypeAlias = Names | Sequences | Channels[Names | Sequences]


def encode_channels(x: Observations, alphabets: Channels[Alphabet]) -> Encoded:
    """Results take the form of the first channel."""
    if isinstance(x, Joint):
        x.check_channels(alphabets.map(len))
        in_order = Channels({name: x.combinations[name] for name in alphabets})
        return Encoded(Joint.coded(x.values, x.lengths, in_order), Form.CODES, True)
    encoded = alphabets.map(lambda alphabet, given: encode(given, alphabet), x)
    data = Joint.of(encoded.map(lambda each: each.data))
    data.check_channels(alphabets.map(len))
    first = next(iter(encoded.values()))
    return Encoded(data, first.form, first.from_arrays)


def flattened(x: Observations, alphabet: Alphabet | None, may_guess: bool = False) -> Flat:
    """Like `flatten_unambiguous` or, if it may guess, `flatten`; for each channel if there are."""

    def flat(given: Observations, own: Alphabet | None) -> Names | Sequences:
        return condensed((flatten if may_guess else flatten_unambiguous)(given, own))

    x = x.channels() if isinstance(x, Joint) else x
    if alphabet is not None and alphabet.channels is not None:
        return alphabet.channels.map(lambda own, given: flat(given, own), x)
    if not isinstance(x, Channels):
        return flat(x, alphabet)
    if alphabet is not None:
        raise DataError("The data are Channels, so symbols must be Channels of names too.")
    return x.map(lambda given: flat(given, None))


def encode_flat(flat: Flat, alphabet: Alphabet) -> Sequences:
    if not isinstance(flat, Channels):
        return encode_names(flat, alphabet)
    assert alphabet.channels is not None
    codes = alphabet.channels.map(lambda own, names: encode_names(names, own), flat)
    return encode_channels(codes, alphabet.channels).data
