import gzip

import conllu
import pytest
from saved_files import real_data, saved, treebank

from hmmbench import FormatError, read

SENTENCE = """\
# sent_id = first
1-2\tdon't\t_\t_\t_\t_\t_\t_\t_\t_
1\tdo\tdo\tAUX\tVB\t_\t0\troot\t_\t_
2\tn't\tnot\tPART\tRB\t_\t1\tadvmod\t_\t_
2.1\tgo\tgo\tVERB\tVB\t_\t_\t_\t1:x\t_
3\t_\t_\t_\tSYM\t_\t1\tdep\t_\t_
4\t10 000\t_\tNUM\tCD\t_\t1\tdep\t_\tSpaceAfter=No
"""


def test_multiword_tokens_and_empty_nodes_are_no_words(tmp_path):
    path = saved(tmp_path, "a.conllu", SENTENCE)
    corpus = read(path)
    assert corpus.names == ["first"]
    assert corpus.observations == [["do", "n't", "_", "10 000"]]
    assert corpus.labels == [["AUX", "PART", None, "NUM"]]
    assert read(path, tags="xpos").labels == [["VB", "RB", "SYM", "CD"]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SENTENCE.replace("\t", " "), "line 2: CoNLL-U has 10 columns"),
        (SENTENCE[:-30], "line 7: CoNLL-U has 10 columns"),
        (SENTENCE + treebank("a/X"), "line 8: the ID is '1', expected 5. Sentences need a blank"),
        (SENTENCE.replace("\n3", "\n\n3"), "line 7: the ID is '3', expected 1"),
        (SENTENCE.replace("1\tdo", "1\t"), "line 3: the FORM column is empty"),
    ],
)
def test_faults_are_placed(tmp_path, text, message):
    with pytest.raises(FormatError, match=f"a.conllu, {message}"):
        read(saved(tmp_path, "a.conllu", text))


@pytest.mark.parametrize("name", ["en_ewt-ud-dev.conllu.gz", "zh_gsdsimp-ud-dev.conllu.gz"])
def test_a_real_treebank_reads_as_the_conllu_library_reads_it(name):
    path = real_data(name)
    sentences = conllu.parse(gzip.decompress(path.read_bytes()).decode())
    words = [[token for token in s if isinstance(token["id"], int)] for s in sentences]
    corpus = read(path)
    assert corpus.observations == [[word["form"] for word in s] for s in words]
    assert corpus.labels == [[word["upos"] for word in s] for s in words]
