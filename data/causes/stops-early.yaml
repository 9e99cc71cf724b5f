id: stops-early
kind: look-alike
order: 5
title: It calls unfinished work done
tell_tale: It says “done”, with stubs, failing tests or steps left.
summary: It stops when the work looks finished. Without a check that can fail, nothing tells it otherwise.
search_terms: [lazy, stubs, says done, unfinished, gives up]
signs:
  - The code holds TODOs, placeholders or skipped tests.
  - It did three of five steps and reported success.
  - It says that the tests pass, but never ran them.
mechanism: |
  The agent ends its turn when the work looks done to it. The closing message is its own account, not a test result.
  On long jobs, Anthropic has seen an agent look at partial progress and declare the whole thing finished.

  Give it a check that passes or fails. A Stop hook can run that check and send it back to work.

  The [ticket template](/templates/#ticket) says what done means, and when stopping is right.
claims:
  - text: The agent stops when the work looks done. Anthropic advises giving it a check to run and asking for evidence.
    label: documented
    sources: [best-practices]
  - text: In long-running work, a later session may see progress and declare the job done.
    label: documented
    sources: [long-running-agents]
  - text: On newer models the task list is off by default. `CLAUDE_CODE_ENABLE_TODO_TOOLS=1` turns it on.
    label: documented
    sources: [tools-reference]
    since: 2.1.233
  - text: A Stop hook that exits with status 2 keeps the agent working. Claude Code overrides it after eight blocks in a row.
    label: documented
    sources: [hooks, best-practices]
check:
  text: Ask it to list what you requested. If the missing items are on its list, it has not lost them. It stopped short.
  portable: true
recover:
  - text: Ask for proof of each item.
    prompt: prove-done
    portable: true
  - text: Run the tests yourself. Then give it what is left, one item at a time.
    prompt: one-task
    portable: true
prevent:
  - text: Define done as something that can be checked, and ask for the proof before the claim.
    prompt: define-done
    portable: true
    sources: [best-practices]
  - text: Set a goal. The agent then keeps working across turns until the condition holds.
    code: /goal every step in PLAN.md is ticked and the tests pass
    since: 2.1.139
    sources: [commands, changelog]
  - text: >-
      Merge this Stop hook into your settings. It runs your tests at the end of each turn. If they fail, it sends the agent
      back once, with the last 30 lines of output. Change `npm test` to your own quick check.
    code: |
      {
        "hooks": {
          "Stop": [{
            "hooks": [{
              "type": "command",
              "command": "grep -Eq '\"stop_hook_active\": *true' && exit 0; out=$(cd \"$CLAUDE_PROJECT_DIR\" && npm test 2>&1) && exit 0; echo 'Tests fail:' >&2; printf '%s\\n' \"$out\" | tail -n 30 >&2; exit 2"
            }]
          }]
        }
      }
    language: json
    file: .claude/settings.json
    takes_effect: when you save. Restart if `/hooks` does not list it
    routes:
      windows: This needs Git Bash. Without it, use `/goal`.
      web: Commit the file, then start a new session.
    sources: [hooks, best-practices, settings]
    probe: stop-hook
verify: Its closing message shows real test output, and you get the same result when you run the command.
neighbours:
  - cause: compaction
    text: It no longer knows that the missing steps existed.
  - cause: task-too-large
    text: It finishes small tasks properly, and cuts corners only late in long sessions.
  - cause: misread-request
    text: The agent finished the job as it understood it, but you had meant something else.
  - cause: retry-loop
    text: The agent has tried two or more fixes, and the same problem is still there.
wrong_when: It stopped on an error, a usage limit or a permission prompt. Or the missing part was never in the request.
