"""How often the memory finds the right pattern, and how often it rightly finds nothing. Both should reach 90%."""

import re
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from diagnoser.memory.store import Store
from labelled.memory import HALVES, fill, load_patterns, load_queries, score, score_line

TARGET = 0.9


def plain_search(db, patterns):
    """The baseline: FTS5's own ranking of an OR of every word."""
    db.execute("CREATE VIRTUAL TABLE plain USING fts5(name UNINDEXED, text, tokenize=porter)")
    texts = {
        name: " ".join(map(str, pattern.model_dump(exclude_none=True).values())) for name, pattern in patterns.items()
    }
    db.executemany("INSERT INTO plain VALUES (?, ?)", texts.items())

    def search(text):
        words = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", text))
        return [name for (name,) in db.execute("SELECT name FROM plain(?) ORDER BY rank LIMIT 3", (words,))]

    return search


def main():
    patterns = load_patterns()
    met = True
    with TemporaryDirectory() as folder, closing(sqlite3.connect(":memory:")) as db:
        shipped, baseline = fill(Store(Path(folder, "all")), patterns), plain_search(db, patterns)
        alone = {name: fill(Store(Path(folder, f"only-{name}")), {name: patterns[name]}) for name in patterns}
        print(
            f"{len(patterns)} patterns. Related: the right one is in the first three. Unrelated: nothing is returned."
        )
        for half in HALVES:
            queries = load_queries(half)
            scores = score(shipped, queries)
            met &= all(scores[group][0] >= TARGET * scores[group][1] for group in ("related", "unrelated"))
            print(score_line(f"{half}, shipped", scores))
            print(score_line(f"{half}, plain OR", score(baseline, queries)))
            # An unrelated query counts only if none of the stores of one pattern answers it.
            answers = {query.text: query.answer for query in queries}

            def one_at_a_time(text, answers=answers):
                return [found for name in ([answers[text]] if answers[text] else alone) for found in alone[name](text)]

            print(score_line(f"{half}, stores of one", score(one_at_a_time, queries)))
    print(f"The target of {TARGET:.0%} is {'met' if met else 'MISSED'}.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
