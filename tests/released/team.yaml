# Every form that a team file may take.
name: Équipe café
help:
  name: "#agent-help" # Keep the quotes.
  url: https://chat.example.org/channels/agent-help
house_rules:
  - Don’t touch café.py – ask first.
  - Tests: run them first # and read the output
  - "Stuck on a build: ask in #agent-help first"
  - A rule that is
    wrapped.
causes:
  compaction: Paste the ticket again.
  tool-output:
    notes: [A run costs €2.]
    prompts:
      - Run one package.
      - title: Quietly
        when: You need a result.
        text: |
          Run the tests for {the package}.
          Say which failed.
