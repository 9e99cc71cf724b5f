import pytest
from hypothesis import given
from hypothesis import strategies as st

from diagnoser.engine.diagnosis import MAX_QUESTIONS, diagnose
from diagnoser.engine.observations import WORDING, Observation
from diagnoser.knowledge.store import load_knowledge
from labelled.reports import AS_WRITTEN, load_reports, score, walk

ASKED = [fact for fact in load_knowledge().facts.values() if fact.question]


def replies(fact):
    ids = st.sampled_from([option.id for option in fact.options])
    return st.lists(ids, unique=True, max_size=2 if fact.multiple else 1)


readers = st.fixed_dictionaries({fact.id: replies(fact) for fact in ASKED})


def answers(**given):
    return [Observation(fact, (value,) if value else ()) for fact, value in given.items()]


def test_reports_get_the_right_cause_in_few_questions(knowledge):
    reports = load_reports() + load_reports(AS_WRITTEN)
    walks = [walk(knowledge, report.answers) for report in reports]
    result = score([(report, found) for report, (found, _) in zip(reports, walks, strict=True)])
    assert result.first >= 0.92 * result.total
    assert result.among_three >= 0.95 * result.total
    assert result.verdicts >= 0.88 * result.total
    assert result.wrong_verdicts <= 0.03 * result.total
    assert sum(len(asked) for _, asked in walks) <= 4 * result.total


@given(readers)
def test_every_walk_ends_and_repeats_no_question(knowledge, reader):
    found, asked = walk(knowledge, reader)
    assert found.next_question is None
    assert len(set(asked)) == len(asked) <= MAX_QUESTIONS


@given(readers, st.randoms())
def test_the_order_of_answers_changes_nothing(knowledge, reader, random):
    given = [Observation(fact, tuple(values)) for fact, values in reader.items()]
    assert diagnose(knowledge, random.sample(given, len(given))) == diagnose(knowledge, given)


@given(readers)
def test_not_sure_changes_no_odds(knowledge, reader):
    given = [Observation(fact, tuple(values)) for fact, values in reader.items()]
    assert diagnose(knowledge, [seen for seen in given if seen.values]).causes == diagnose(knowledge, given).causes


def test_all_not_sure_ends_in_cannot_tell_with_a_check(knowledge):
    found, _ = walk(knowledge, {})
    assert (found.status, found.verdict, found.causes) == ("undecided", None, ())
    assert found.next_check.how


def test_every_cause_can_be_the_verdict(knowledge):
    for cause in knowledge.causes:
        likeliest = {
            fact.id: [max(fact.options, key=lambda option: option.share * option.weights.get(cause, 1)).id]
            for fact in ASKED
        }
        assert walk(knowledge, likeliest)[0].verdict == cause


def test_a_chain_names_its_lead_and_does_not_split_the_odds(knowledge):
    found = diagnose(knowledge, answers(symptom="lost-place", where="chat", onset="after-compaction", output="huge"))
    assert found.verdict == "unwritten-decision"
    assert {each.id for each in found.causes if each.confidence == "contributing"} == {"compaction", "tool-output"}


def test_an_answer_beats_a_file_and_a_file_beats_a_complaint(knowledge):
    complaint = Observation("onset", ("midway",), "complaint")
    transcript = Observation("onset", ("after-compaction",), "transcript", line=9)
    answer = Observation("onset", ("from-start",))
    assert diagnose(knowledge, [complaint, transcript]).settled.counted["onset"] == transcript
    settled = diagnose(knowledge, [complaint, transcript, answer]).settled
    assert (settled.counted["onset"], settled.overruled) == (answer, (transcript, complaint))


def test_not_sure_withdraws_a_guess_but_not_a_file(knowledge):
    for source, values in (("complaint", ()), ("transcript", ("midway",))):
        found = diagnose(knowledge, [Observation("onset", ("midway",), source), *answers(onset=None)])
        assert found.settled.counted["onset"].values == values


def test_a_corrected_complaint_loses_its_wording_too(knowledge):
    complaint = [
        Observation("symptom", ("repeats",), "complaint", 0.5),
        Observation(WORDING, (), "complaint", odds={"retry-loop": 900}),
    ]
    assert diagnose(knowledge, complaint).verdict == "retry-loop"
    assert diagnose(knowledge, [*complaint, *answers(symptom="extra")]).causes[0].id == "scope-creep"


def test_a_guess_does_not_outlive_a_correction_that_is_set_aside(knowledge):
    guess = Observation("message", ("account",), "complaint", 0.5)
    assert "message" not in diagnose(knowledge, [guess, *answers(symptom="lost-place", message="none")]).settled.counted


def test_an_answer_that_no_longer_applies_is_set_aside(knowledge):
    found = diagnose(knowledge, answers(symptom="blocked", where="chat"))
    assert [seen.fact for seen in found.settled.set_aside] == ["where"]
    assert found.causes == diagnose(knowledge, answers(symptom="blocked")).causes


def test_a_failed_fix_moves_to_the_next_cause_without_inflating_it(knowledge):
    given = answers(symptom="repeats", attempts="fails")
    first = diagnose(knowledge, given)
    second = diagnose(knowledge, given, tried=(first.verdict,))
    assert second.verdict == first.causes[1].id
    assert second.causes[0].confidence == "unlikely"
    assert diagnose(knowledge, given, tried=tuple(each.id for each in first.causes[:3])).status == "undecided"


@pytest.mark.parametrize(("extra", "status"), [([], "healthy"), (answers(symptom="breaks-rule"), "undecided")])
def test_clean_evidence_is_healthy_unless_the_reader_complains(knowledge, extra, status):
    seen = [Observation("compacted", ("never",), "transcript"), *extra]
    assert diagnose(knowledge, seen, all_clear=True).status == status


@pytest.mark.parametrize(
    ("sign", "cause"),
    [
        ({"recall": ["knows"]}, "rule-ignored"),
        ({"recall": ["does-not"]}, "rule-not-loaded"),
        ({"reach": ["subagents"]}, "rule-not-loaded"),
        ({"clash": ["built-in"]}, "conflicting-rules"),
        ({}, None),
    ],
)
def test_a_broken_written_rule_needs_one_defining_sign(knowledge, sign, cause):
    assert walk(knowledge, {"symptom": ["breaks-rule"], "where": ["main-file"], **sign})[0].verdict == cause


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("misread-request", "never-told"),
        ("misread-request", "scope-creep"),
        ("misread-request", "stops-early"),
        ("never-told", "rule-not-loaded"),
        ("never-told", "rule-ignored"),
        ("rule-not-loaded", "rule-ignored"),
        ("stops-early", "retry-loop"),
    ],
)
def test_one_question_parts_an_everyday_pair(knowledge, first, second):
    torn = [Observation(WORDING, (), "complaint", odds={first: 200, second: 200})]
    question = diagnose(knowledge, torn).next_question
    verdicts = {diagnose(knowledge, [*torn, *answers(**{question.id: each.id})]).verdict for each in question.options}
    assert {first, second} <= verdicts


@pytest.mark.parametrize(
    ("reader", "cause"),
    [
        ({"symptom": "not-meant", "outcome": "different"}, "misread-request"),
        ({"symptom": "not-our-way", "where": "nowhere"}, "never-told"),
        ({"symptom": "not-our-way", "where": "main-file", "recall": "knows"}, "rule-ignored"),
        ({"symptom": "not-our-way", "where": "side-file", "recall": "does-not"}, "rule-not-loaded"),
        (
            {"symptom": "fills-up", "onset": "from-start", "startup": "little", "message": "server-limit"},
            "window-mismatch",
        ),
        ({"symptom": "fills-up", "message": "server-limit"}, "window-mismatch"),
        ({"symptom": "fills-up", "output": "many"}, "tool-output"),
        ({"symptom": "breaks-rule", "where": "main-file", "recall": "knows", "clash": "own-file"}, "conflicting-rules"),
        ({"symptom": "breaks-rule", "where": "main-file", "onset": "after-compaction"}, "compaction"),
        ({"symptom": "breaks-rule", "where": "main-file", "recall": "sometimes"}, "rule-ignored"),
        ({"symptom": "breaks-rule", "where": "main-file", "onset": "file-grew"}, "long-instructions"),
        ({"symptom": "breaks-rule", "where": "main-file", "clash": "chat"}, "conflicting-rules"),
        ({"symptom": "two-ways", "clash": "wrong-agent"}, "conflicting-rules"),
        ({"symptom": "not-found", "where": "side-file"}, "rule-not-loaded"),
        ({"symptom": "gets-worse", "onset": "token-count"}, "task-too-large"),
        ({"symptom": "forgot-chat", "where": "just-said"}, "rule-ignored"),
        ({"symptom": "forgot-chat", "where": "pasted", "onset": "after-compaction"}, "compaction"),
        ({"symptom": "other-model", "message": "server-limit"}, "window-mismatch"),
        ({"symptom": "blocked", "message": "server-limit"}, "window-mismatch"),
    ],
)
def test_honest_answers_reach_a_cause(knowledge, reader, cause):
    assert walk(knowledge, {fact: [value] for fact, value in reader.items()})[0].verdict == cause
