id: tool-output
kind: cause
order: 1
title: Tool output crowded out the task
tell_tale: It drifts after reading many files, a long log or a large tool result.
summary: File contents and command output share the context window with your request. Enough of them bury it, then force a compaction.
search_terms: [context fills up fast, huge logs, rereads files]
signs:
  - It was fine until a long search, a test run or a large tool result.
  - The Messages row of `/context` grows fast, though you typed little.
  - It compacts again within a few turns, or says “Autocompact is thrashing”.
  - It reads the same files a second time.
mechanism: |
  What a tool returns joins the conversation and is sent again with each later request. Single results are capped, but
  they add up: your request is a few lines, and one successful command can add about 30,000 characters. The cap also means
  that the agent may never see the line that matters in a long log.

  Recall falls as the context window fills, so the work can get worse before any warning. Near the limit, Claude Code clears
  old tool output and then [compacts](/causes/compaction/). If the agent reads the same file or log again, the window refills
  and the cycle repeats.

  The [calculator](/budget/#calculator) shows how fast a window fills.
claims:
  - text: The context window holds the conversation, file contents and command output. Near the limit, old tool output is cleared first, and a summary follows if that is not enough.
    label: documented
    sources: [how-it-works, prompt-caching]
  - text: Successful shell output is kept inline up to about 30,000 characters. Beyond that, the agent gets a preview and a file path.
    label: documented
    sources: [tools-reference]
  - text: Recall and accuracy fall as the number of tokens rises.
    label: documented
    sources: [api-context-windows, best-practices]
  - text: When the window refills straight after compaction three times in a row, Claude Code stops with a thrashing error.
    label: documented
    sources: [troubleshooting, changelog]
    since: 2.1.89
check:
  text: >-
    Run `/context`. If Messages is by far the largest row, scroll up for long reads or lines such as “+2,000 lines”.
    The row alone cannot tell you, because it counts chat and tool output together.
  code: /context
  sources: [commands]
recover:
  - text: Stop the reading, and have it write down what it has found.
    prompt: quiet-output
    portable: true
  - text: Compact now, and name the output to drop.
    prompt: compact-with-focus
    sources: [troubleshooting]
  - text: If the window fills again at once, run `/clear` and start from the saved notes.
    prompt: re-enter
    portable: true
    routes:
      web: There is no `/clear`. Start a new session from the sidebar.
    sources: [troubleshooting, web]
  - text: To see which tools filled the window, [examine the session](/examine/) or run `diagnoser scan`.
    gathers: transcript
    routes:
      web: This needs a transcript on your computer, so skip it.
prevent:
  - text: Narrow the request. Say where to look and when to stop.
    prompt: bounded-investigation
    portable: true
    sources: [best-practices]
  - text: Give heavy reading to a subagent. It has its own context window, and only its report comes back.
    prompt: delegate-step
    sources: [subagents]
  - text: Have it send long output to a file.
    code: |
      - Send test, build and log output to a file. Report the exit status, then search the file or read its last 50 lines.
      - Search a large file before reading it, and read only the lines you need.
    language: markdown
    file: CLAUDE.md
    takes_effect: after the next compaction, `/clear` or restart. Until then, paste the same lines into the chat
    portable: true
    sources: [prompt-caching]
  - text: >-
      Or filter the output in a hook. This script keeps the first and last 2,000 characters of a long, successful
      command's output and saves the whole to a temporary file. It needs Python 3.
    code: |
      import json, sys, tempfile

      result = json.load(sys.stdin.buffer)["tool_response"]
      text = result.get("stdout", "")
      if len(text) > 6000 and not result.get("isImage"):
          with tempfile.NamedTemporaryFile("wb", suffix=".log", delete=False) as log:
              log.write(text.encode("utf-8", "replace"))
          note = "\n[Middle left out. The rest is in " + log.name + "]\n"
          result["stdout"] = text[:2000] + note + text[-2000:]
          reply = dict(hookEventName="PostToolUse", updatedToolOutput=result)
          print(json.dumps(dict(hookSpecificOutput=reply)))
    language: python
    file: .claude/hooks/trim_output.py
    id: output-filter
    takes_effect: once the next step has registered it
    since: 2.1.121
    sources: [hooks, costs]
    probe: output-filter
  - text: Register that script by merging this into your settings.
    code: |
      {
        "hooks": {
          "PostToolUse": [{
            "matcher": "Bash",
            "hooks": [{
              "type": "command",
              "command": "python3 \"${CLAUDE_PROJECT_DIR}/.claude/hooks/trim_output.py\""
            }]
          }]
        }
      }
    language: json
    file: .claude/settings.json
    id: output-filter-settings
    takes_effect: when you save. Restart if `/hooks` does not list it
    since: 2.1.121
    routes:
      windows: Write `python` for `python3`. It trims the Bash tool only, not the PowerShell tool.
      web: Commit both files, then start a new session.
    sources: [hooks, settings, cloud-environments]
    probe: output-filter
verify: Run `/context` before and after the next search or test run. Messages should grow a little, not jump.
neighbours:
  - cause: long-instructions
    text: The window is already crowded in a new session, before you type anything.
  - cause: compaction
    text: Nothing large came in, and the trouble began exactly at a compaction.
  - cause: task-too-large
    text: The window filled slowly, over many steps or topics.
  - cause: window-mismatch
    text: You use a proxy or another model, and requests fail while the client still shows room.
wrong_when: >-
  Messages is small, or the same mistake appears in a fresh session. The thrashing error blames tool output, but very
  large [instruction files](/causes/long-instructions/) can set it off too.
