"""Would a sentence embedding improve the memory's search? Each hybrid is tuned on one half and scored on the other."""

import sys
import time
from functools import cache
from importlib.metadata import version
from importlib.util import find_spec
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from diagnoser.memory.store import Store
from labelled.memory import HALVES, fill, load_patterns, load_queries, score, score_line

MODEL = "Xenova/all-MiniLM-L6-v2"
PACKAGES = ("onnxruntime", "tokenizers", "huggingface_hub", "numpy")
STEPS = [step / 100 for step in range(0, 102, 2)]


def load_encoder(model_file, tokenizer_file):
    import numpy
    from onnxruntime import InferenceSession
    from tokenizers import Tokenizer

    session, tokenizer = InferenceSession(model_file), Tokenizer.from_file(tokenizer_file)
    tokenizer.padding = None
    tokenizer = tokenizer.compile()

    @cache
    def encode(text):
        ids = numpy.array([tokenizer.encode(text).ids], dtype=numpy.int64)
        inputs = {"input_ids": ids, "attention_mask": numpy.ones_like(ids), "token_type_ids": numpy.zeros_like(ids)}
        mean = session.run(None, inputs)[0][0].mean(axis=0)
        return mean / numpy.linalg.norm(mean)

    return encode


def compare(encode, patterns, words):
    @cache
    def similarities(text):
        """To the signature or to the whole pattern, whichever is nearer."""
        found = {}
        for name, p in patterns.items():
            whole = f"{p.tool_name}: {p.error_signature}. {p.expected_behavior}. {p.root_fix}. {' '.join(p.tags)}"
            found[name] = max(float(encode(text) @ encode(side)) for side in (p.error_signature, whole))
        return dict(sorted(found.items(), key=lambda item: -item[1]))

    def hybrid(keep, add):
        """Keep a match by words if its similarity reaches `keep`. Add any other whose similarity reaches `add`."""

        def search(text):
            near = similarities(text)
            kept = [name for name in words(text) if near[name] >= keep]
            return [*dict.fromkeys([*kept, *(name for name in [*near][:3] if near[name] >= add)])]

        return search

    tuning = load_queries("tuning")

    def merit(thresholds):
        scores = score(hybrid(*thresholds), tuning)
        return sum(scores[group][0] / scores[group][1] for group in ("related", "unrelated"))

    best, best_alone = max(product(STEPS, STEPS), key=merit), max(product([2], STEPS), key=merit)
    print(f"Tuned similarities: the hybrid keeps at {best[0]} and adds at {best[1]}; alone, {best_alone[1]}.")
    for half in HALVES:
        for title, search in (("shipped", words), ("hybrid", hybrid(*best)), ("embedding", hybrid(*best_alone))):
            print(score_line(f"{half}, {title}", score(search, load_queries(half))))


def main():
    if not all(map(find_spec, PACKAGES)) or version("tokenizers").startswith("0."):
        print(f"Not run. It needs {MODEL} from Hugging Face, and these packages:")
        print(f'  {sys.executable} -m pip install onnxruntime "tokenizers>=1" huggingface_hub numpy')
        return
    from huggingface_hub import hf_hub_download

    try:
        files = [hf_hub_download(MODEL, name) for name in ("onnx/model.onnx", "tokenizer.json")]
    except OSError as error:
        print(f"Not run. It needs {MODEL} from Hugging Face, and the download failed: {error}")
        return
    encode, patterns = load_encoder(*files), load_patterns()
    with TemporaryDirectory() as folder:
        words = cache(fill(Store(Path(folder, "store")), patterns))
        texts = [query.text for half in HALVES for query in load_queries(half)]
        for title, work in (("A shipped search", words), ("Embedding a query", encode)):
            start = time.process_time()
            for text in texts:
                work(text)
            print(f"{title} takes {(time.process_time() - start) / len(texts) * 1000:.1f} ms of CPU time.")
        print(f"The model is {Path(files[0]).stat().st_size / 1e6:.0f} MB.")
        compare(encode, patterns, words)


if __name__ == "__main__":
    main()
