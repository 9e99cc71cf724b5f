# `shared` names steps in causes/ by their id, so that each piece of configuration is written once.
- id: plan
  title: A plan file that comes back
  when: The task has more than about three steps.
  steps:
    - text: Save this at the root of your project and fill it in, or have the agent [write it](/prompts/#plan-first). The file does not load by itself, so also add the import or the hook below.
      code: |
        # Plan

        ## Goal
        One sentence: what is true when this is finished.

        ## Constraints
        - What must not change, word for word.

        ## Steps
        - [ ] The first step. Proof: the command that shows it is done.
        - [ ] The next step. Proof:

        ## Decisions
        - What we chose, and why.
        - Rejected: what we ruled out, and why.
      language: markdown
      file: PLAN.md
      takes_effect: when the agent reads it, or when an import or a hook loads it
      sources: [what-survives]
  shared: [plan-import, compact-hook]

- id: instructions
  title: A short CLAUDE.md
  when: You are writing your first CLAUDE.md, or cutting down a long one.
  steps:
    - text: Replace each example with your own. Leave out whatever the agent can learn from the code.
      code: |
        # Project rules

        ## Commands
        - Test one file: `npm test -- path/to/file`
        - Before saying that work is done: `npm run lint && npm test`

        ## Conventions
        - Store money as whole pence, never as a float.
        - `src/generated/` is built by `npm run codegen`. Change the schema, not those files.

        ## Ask first
        - Before adding a dependency or changing a public interface.
      language: markdown
      file: CLAUDE.md
      takes_effect: after the next compaction, `/clear` or restart. Until then, tell the agent to read the file
      sources: [memory, prompt-caching]

- id: compaction-instructions
  title: Compaction instructions
  when: Summaries keep dropping the same kind of thing.
  steps:
    - text: Add this to your CLAUDE.md. It tells the model what to keep in a summary, but cannot guarantee that it does.
      code: |
        ## Compact instructions

        When you summarise this conversation, keep:
        - every constraint and prohibition that I gave, word for word
        - decisions and rejected approaches, each with its reason
        - the files changed, the test command and the next step
        - whether I have approved that step

        Drop file contents, search results and logs that we have finished with.
      language: markdown
      file: CLAUDE.md
      takes_effect: once the file is loaded again, after a compaction, `/clear` or restart. Until then, tell `/compact` what to keep
      sources: [how-it-works, prompt-caching]

- id: work-file
  title: A dated plan file or spec
  when: The work will last several sessions, or other people need to follow it.
  steps:
    - text: Keep one such file for each piece of work, and commit it. Put the date and the subject in its name.
      code: |
        # The subject

        Updated: YYYY-MM-DD. Branch:

        ## Outcome
        What should be true afterwards, and how we will check.

        ## Out of scope
        - What we are leaving alone.

        ## Now
        - Done and proved:
        - Next:
        - Open questions:

        ## Log
        - YYYY-MM-DD: what we decided, tried or ruled out, and why.
      language: markdown
      file: docs/work/YYYY-MM-DD-subject.md
      takes_effect: when you tell a session to read it
      sources: [best-practices]

- id: hand-off
  title: A hand-off
  when: You are about to clear, stop for the day or pass the work on.
  steps:
    - text: Have the agent [write it](/prompts/#hand-off), or fill it in yourself if the session no longer answers.
      code: |
        # Hand-off

        ## Goal

        ## Constraints, word for word

        ## Decisions, with reasons

        ## Done, and how it was checked

        ## Tried and failed

        ## Files involved

        ## The exact next step
      language: markdown
      file: HANDOFF.md
      takes_effect: when you [carry on in a new session](/prompts/#re-enter)
      sources: [long-running-agents]

- id: path-rule
  title: A path rule
  when: A convention applies to only one part of the code.
  shared: [path-rule]

- id: output-filter
  title: An output filter hook
  when: Test runs and builds keep flooding the window.
  shared: [output-filter, output-filter-settings]

- id: deny-rule
  title: A deny rule
  when: Something must never happen, whatever the agent remembers.
  shared: [deny-rule]

- id: status-line
  title: A status line
  when: You want to see how full the window is at all times.
  steps:
    - text: This script prints a line such as “Context 42% full”. It needs Python 3.
      note: The script prints no size, because the percentage can be of the smaller window at which Claude Code compacts, and not of the model's whole window.
      code: |
        import json, sys

        window = json.load(sys.stdin.buffer).get("context_window") or {}
        used = window.get("used_percentage")
        print("Context not measured yet" if used is None else f"Context {used:.0f}% full")
      language: python
      file: ~/.claude/context_line.py
      takes_effect: once the next step has registered it
      sources: [status-line]
    - text: Merge this into your own settings. It replaces any status line that you have.
      code: |
        {
          "statusLine": {
            "type": "command",
            "command": "python3 ~/.claude/context_line.py"
          }
        }
      language: json
      file: ~/.claude/settings.json
      takes_effect: at your next message
      routes:
        windows: Write `python` for `python3`, and the script's full path with forward slashes.
      not_on:
        ide: The status line is only in the terminal.
        web: The status line is only in the terminal.
      sources: [status-line]

- id: ticket
  title: A ticket that says when to stop
  when: You hand a task to an agent that will work by itself.
  steps:
    - text: Fill it in and paste it as the first message. Its [five reasons to stop](/across-sessions/#stop) are only advice to the agent, so enforce the vital ones with a [deny rule](/templates/#deny-rule).
      code: |
        # The task, in one line

        Done means: the command that must pass, and what I should see.
        In bounds: the files or folders that you may change.

        ## Retrieve
        1. Read PLAN.md. Search our notes and the git log for this symptom.
        2. List the earlier fixes and rejected approaches that you found, or say that there are none.

        ## Act
        1. Reproduce the problem with a failing test.
        2. Make the smallest change that passes it, then run the full checks.
        3. Record what worked and what you rejected.

        ## Stop and report if
        - you cannot prove that it works
        - the tests are not green after two attempts
        - the next step needs an owner's approval
        - the work now touches data, money, security or production
        - you are refused a permission, or need one that you lack
      language: markdown
      file: TICKET.md
      takes_effect: when you paste it, or tell a session to read it
      sources: [memory]
