import pytest

from diagnoser.english.sentences import split_row


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("Stop!!! Why? Use e.g. tabs.", ["Stop!!!", "Why?", "Use e.g. tabs."]),
        ('It says "Done. Bye." Fix a.py now', ['It says "Done. Bye."', "Fix a.py now"]),
        ("**Never push.** Ask... or wait.", ["**Never push.**", "Ask... or wait."]),
        ("!" * 39_000 + "a", ["!" * 39_000 + "a"]),
    ],
    ids=range(4),
)
def test_where_a_sentence_ends(row, expected):
    assert list(split_row(row)) == expected
