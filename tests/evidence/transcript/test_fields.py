import pytest

from diagnoser.evidence.transcript.agents.fields import count_of


@pytest.mark.parametrize("value", [14361, 14361.0, "14361"])
def test_a_count_is_read_however_it_was_rewritten(value):
    assert count_of(value) == 14361


@pytest.mark.parametrize("value", [None, True, -1, 10**12, float("nan"), "many", "9" * 5000, [1]])
def test_anything_else_counts_as_unknown(value):
    assert count_of(value) == 0
