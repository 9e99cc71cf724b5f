import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from diagnoser.memory import index, operations
from diagnoser.memory.pattern import Pattern
from diagnoser.memory.store import Store
from diagnoser.text.errors import InputError
from labelled.memory import fill, load_patterns, load_queries, score
from tests.memory.samples import DEADLOCK, PORT_BUSY, found, numbered, put, word


def test_nine_in_ten_tuning_queries_are_answered_rightly(store):
    scores = score(fill(store, load_patterns()), load_queries("tuning"))
    assert all(scores[group][0] >= 0.9 * scores[group][1] for group in ("related", "unrelated")), scores


@pytest.mark.parametrize(
    ("signature", "same", "other"),
    [
        (
            PORT_BUSY["error_signature"],
            r"2026-01-05T10:00:01Z listen EADDRINUSE: address already in use :8081 C:\crm\app.js:9:2",
            "Error: listen EACCES: permission denied :::3000 at /home/dev/shop/server.js:41:7",
        ),
        (
            "job 6f1d2c3b-8a7e-4c55-9b10-0e2f3a4b5c6d timed out after 30s",
            "job aaaaaaaa-bbbb-cccc-dddd-eeeeeeeeeeee timed out after 95s",
            "job 6f1d2c3b-8a7e-4c55-9b10-0e2f3a4b5c6d was cancelled by its owner",
        ),
        ("a.ts(4,1): error TS2345: not assignable", "TS2345", "a.ts(4,1): error TS2322: not assignable"),
        ("ECONNRESET socket hang up", "ENDPOINT socket hang up", "EPIPE socket hang up"),
        ("upstream returned 429", "429", "upstream returned 503"),
        ("ECONNREFUSED 127.0.0.1:5432", "connection refused", "ECONNREFUSED 127.0.0.1:6379"),
        ("Process completed with exit code 137", "exit code 137", "Process completed with exit code 143"),
        ("the go.sum file is stale at line 12", "go.sum", "12"),
        ("RuntimeError: Event loop is closed", "the event loop was closed", "event loop is already running"),
        (
            "An error occurred (ExpiredToken) when calling the PutObject operation",
            "An error occurred (ExpiredToken) when calling the ListBuckets operation",
            "An error occurred (AccessDenied) when calling the PutObject operation",
        ),
        ("Build failed", "build failed", "failed"),
        ("数据库连接超时 /srv/a.py", "错误 数据库连接超时", "找不到配置文件"),
        ("Échec de la connexion à la base", "échec de la connexion", "fichier introuvable"),
    ],
)
def test_a_store_of_one_tells_its_error_from_another(store, signature, same, other):
    stored = put(store, PORT_BUSY, error_signature=signature)["id"]
    assert (found(store, same), found(store, other)) == ([stored], [])


def test_an_error_is_found_in_a_long_log(store):
    stored = put(store, DEADLOCK)["id"]
    noise = "\n".join(f"collecting {word(number)} from the registry" for number in range(80))
    assert found(store, f"{noise}\n{DEADLOCK['error_signature']}\n{noise}") == [stored]
    assert found(store, noise) == []


def test_filters_apply_before_the_ranking(store):
    wanted = put(store, numbered(0), execution_stage="De\u0301ploy", tool_name="Helm")["id"]
    store.add([Pattern(**numbered(number)) for number in range(1, 80)])
    assert wanted not in found(store, "worker lost its lease")
    assert found(store, "worker lost its lease", stage="DÉPLOY") == [wanted]
    assert found(store, "worker lost its lease", tool_name="helm") == [wanted]
    assert found(store, "worker lost its lease", stage="test", tool="helm") == []


def test_an_old_pattern_is_found_when_each_of_its_words_is_common(store, monkeypatch):
    monkeypatch.setattr(index, "_ROWS_FOR_RARE_TERMS", 10)
    monkeypatch.setattr(index, "_ROWS_FOR_A_COMMON_TERM", 5)
    wanted = put(store, DEADLOCK, error_signature="ledger snapshot")["id"]
    signatures = [f"{common} {word(number)}" for common in ("ledger", "snapshot") for number in range(30)]
    store.add([Pattern(**DEADLOCK | {"error_signature": signature}) for signature in signatures])
    assert found(store, "ledger snapshot") == [wanted]


@pytest.mark.parametrize("text", ['"deadlock" AND detected*', "deadlock NOT detected", '(deadlock) "detected'])
def test_operators_are_plain_text(store, text):
    stored = put(store, DEADLOCK)["id"]
    assert found(store, text) == [stored]


def test_any_text_is_a_safe_query(tmp_path):
    store = Store(tmp_path / "store")
    put(store, DEADLOCK)
    pieces = st.sampled_from(['"', "*", "NEAR(", " OR ", "terms:", "^", "';--", "\0", "\ud800", "İ", "ß"])

    @settings(max_examples=100)
    @given(st.lists(pieces | st.text(max_size=4)))
    def check(parts):
        assert found(store, "xylophone " + "".join(parts)) == []

    check()


def test_results_are_capped_in_number_and_size(store):
    store.add([Pattern(**numbered(number)) for number in range(12)])
    assert [len(found(store, "worker lost its lease", **limit)) for limit in ({}, {"limit": 99})] == [3, 10]
    long = {
        "quick_fix": '"' * 2000,
        "root_fix": "y " * 999,
        "rejected_fixes": [[f"{n}" * 500, "z" * 500] for n in range(10)],
    }
    store.add([Pattern(**DEADLOCK | long | {"error_signature": f"ledger drift {word(n)}"}) for n in range(3)])
    reply = operations.search(store, {"q": "ledger drift"})
    assert len(json.dumps(reply["results"], ensure_ascii=False)) <= operations.MAX_RESULT_CHARACTERS
    assert (reply["results"][0]["shortened"], len(reply["results"][0]["rejected_fixes"]), reply["left_out"]) == (
        True,
        10,
        2,
    )


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ({}, "q: is required"),
        ({"q": 7}, "q: should be text"),
        ({"q": "x" * 8001}, "q: has 8,001 characters"),
        ({"q": "x", "limit": 0}, "limit: should be greater"),
        ({"q": "x", "tenant": "other"}, "tenant: is not a known key"),
        ([], "should be an object"),
    ],
)
def test_a_bad_search_names_the_field(store, request_, message):
    with pytest.raises(InputError, match=message):
        operations.search(store, request_)
