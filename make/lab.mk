.PHONY: lab

CLIENT ?= pinned

lab: .venv/ready ## Measure the pinned Claude Code versions into data/measured (CLIENT=2.1.358 or latest for one)
	$(PY) -m diagnoser lab --npm $(CLIENT) --out data/measured
	$(PY) -m labelled.prohibitions
	$(PY) -m diagnoser lab --npm $(CLIENT) --out data/measured --plugin
