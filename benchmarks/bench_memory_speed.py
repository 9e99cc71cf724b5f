"""Search time with 100,000 patterns, beside a plain OR of every term. The 95th percentile should be within 20 ms.

The store holds the real patterns first, so that they are the oldest, then look-alikes made from their words.
"""

import random
import sqlite3
import statistics
import sys
import time
from contextlib import closing
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory

from diagnoser.memory import operations
from diagnoser.memory.pattern import Pattern
from diagnoser.memory.store import Store
from diagnoser.memory.terms import read_terms
from labelled.memory import HALVES, fill, load_patterns, load_queries, score, score_line

SIZE, TARGET_MS = 100_000, 20


def made_up(real, count, chance):
    """Half of each text is the real patterns' words. The rest is names, a few common and most rare."""
    words = [word for pattern in real for word in f"{pattern.error_signature} {pattern.root_fix}".split()]
    names = [
        "".join(chance.choices("bdfgklmnprstvz", k=3)) + "".join(chance.choices("aeioulnr", k=4)) for _ in range(50_000)
    ]
    ranks = [*accumulate(1 / rank for rank in range(1, len(names) + 1))]

    def text(length):
        mixed = chance.choices(words, k=length) + chance.choices(names, cum_weights=ranks, k=length)
        chance.shuffle(mixed)
        return " ".join(mixed)

    for _ in range(count):
        like = chance.choice(real)
        yield Pattern(
            execution_stage=like.execution_stage,
            tool_name=like.tool_name,
            error_signature=f"Error: {text(5)} at src/{chance.choice(names)}.py:{chance.randrange(900)}",
            expected_behavior=text(3),
            root_fix=text(6),
        )


def report(title, work, requests):
    """Print the times, and return the 95th percentile in milliseconds."""
    wall, cpu = [], []
    for request in requests:
        started = time.perf_counter(), time.process_time()
        work(request)
        wall.append((time.perf_counter() - started[0]) * 1000)
        cpu.append((time.process_time() - started[1]) * 1000)
    slow, slow_cpu = (statistics.quantiles(times, n=20, method="inclusive")[-1] for times in (wall, cpu))
    print(f"{title:<32}median {statistics.median(wall):6.1f} ms, 95th {slow:6.1f} ms (CPU {slow_cpu:.1f} ms)")
    return slow


def main():
    chance, real = random.Random(1), load_patterns()
    queries = [query for half in HALVES for query in load_queries(half)]
    filler = [*made_up([*real.values()], SIZE - len(real) + 20, chance)]
    spare, filler = filler[:20], filler[20:]
    with TemporaryDirectory() as folder:
        store = Store(Path(folder, "store"))
        by_name = fill(store, real)
        started = time.process_time()
        stored = len(real) + sum(outcome.status == "stored" for outcome in store.add(filler))
        seconds, megabytes = time.process_time() - started, store.path.stat().st_size / 1e6
        print(f"Stored {stored:,} patterns in {seconds:.0f} s of CPU time and {megabytes:.0f} MB.")

        def search(request):
            return operations.search(store, request)["results"]

        sample = chance.sample(filler, 200)
        own = [{"q": pattern.error_signature} for pattern in sample]
        filtered = [{"q": p.error_signature, "stage": p.execution_stage, "tool": p.tool_name} for p in sample]
        slowest = max(
            report("Reworded and unrelated queries", search, [{"q": query.text} for query in queries]),
            report("Stored signatures", search, own),
            report("With stage and tool", search, filtered),
        )
        logs = [{"q": "\n".join(query.text for query in chance.sample(queries, 40))} for _ in range(40)]
        report("Logs of 40 different errors", search, logs)
        report("Contribute", lambda pattern: store.add([pattern]), spare)
        with closing(sqlite3.connect(store.path)) as db:
            every_term = [" OR ".join(f'"{term}"' for term in read_terms(query.text).weights) for query in queries[::5]]
            ranked = "SELECT rowid FROM search(?) ORDER BY rank LIMIT 3"
            report("Baseline: a plain OR", lambda terms: db.execute(ranked, (terms,)).fetchall(), every_term)
        found = sum(any(r["error_signature"] == request["q"] for r in search(request)) for request in own)
        print(f"Stored signatures that find their own pattern: {found}/{len(own)}")
        print(score_line("Among the look-alikes", score(by_name, [query for query in queries if query.answer])))
    print(f"The target of {TARGET_MS} ms is {'met' if slowest <= TARGET_MS else 'MISSED'}.")
    return 0 if slowest <= TARGET_MS else 1


if __name__ == "__main__":
    sys.exit(main())
