import pytest
from saved_files import EXAMPLES, saved, treebank

from hmmbench import DataError
from hmmbench.tasks.corpora import labelled_corpus, model_and_data


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("c.conllu", treebank("b/Y a/X", "b/X")),
        ("c.txt", "b/Y a/X\nb/X\n"),
        ("c.csv", "sequence,symbol,state\n1,b,Y\n1,a,X\n2,b,X\n"),
    ],
)
def test_every_labelled_format_is_a_corpus(tmp_path, name, text):
    corpus = labelled_corpus(saved(tmp_path, name, text))
    assert (corpus.name, corpus.n_states, corpus.n_symbols) == ("c", 2, 2)
    assert (corpus.data.to_lists(), corpus.labels.to_lists()) == ([[1, 0], [1]], [[1, 0], [0]])


def test_spaced_text_is_labelled_by_position(tmp_path):
    corpus = labelled_corpus(saved(tmp_path, "c.txt", "a bc\ndefg\n"))
    assert ["BEMS"[code] for code in corpus.labels.values] == list("SBEBMME")
    assert corpus.labels.lengths.tolist() == [3, 4]


def test_a_corpus_needs_labels():
    with pytest.raises(DataError, match="has no labels"):
        labelled_corpus(EXAMPLES / "genome.fa")


def test_data_is_coded_as_its_model_codes_it():
    name, parameters, data = model_and_data(EXAMPLES / "weather.json", EXAMPLES / "days.txt")
    assert (name, parameters.start.tolist()) == ("days", [0.6, 0.4])
    assert data.to_lists() == [[1, 2, 0, 1], [2, 1]]
