id: tool-output
kind: cause
order: 1
title: Tool output crowded out the task
tell_tale: The agent drifts off the task after it reads many files, a long log or a large tool result.
summary: Every file and command output that the agent reads stays in its context window. Enough of them bury your request, and then force a compaction.
search_terms: [context fills up fast, huge logs, rereads files]
example:
  - {who: you, text: "Find out why the checkout test fails. Do not change the public API."}
  - {who: note, text: "The agent runs the whole test suite three times, and reads 40 files. Your two sentences are now a tiny part of what it sees."}
  - {who: agent, text: "The logs show many deprecation warnings. I will rename the old API methods to clear them."}
signs:
  - The agent did well until a long search, a test run or a large tool result.
  - The Messages row of `/context` grows fast, though you typed little.
  - The session compacts again within a few turns, or says “Autocompact is thrashing”.
  - The agent reads the same files a second time.
mechanism: |
  The context window is all the text that the model can see at once. Whatever a tool returns is added to it, and is sent
  again with every later request. Your request is a few lines, while one successful command can add about 30,000 characters.
  Longer output is cut off, so the agent may never see the line that matters in a long log.

  The fuller the window is, the less well the model recalls what is in it. So the work can get worse before you see any
  warning. Near the limit, Claude Code clears old tool output and then [compacts](/causes/compaction/) the conversation. If the
  agent then reads the same file or log again, the window refills and the cycle repeats.

  The [calculator](/budget/#calculator) shows how fast a window fills.
claims:
  - text: The context window holds the conversation, file contents and command output. Near the limit, old tool output is cleared first, and a summary follows if that is not enough.
    label: documented
    sources: [how-it-works, prompt-caching]
  - text: The output of a successful shell command goes into the conversation whole, up to about 30,000 characters. Beyond that, the agent gets a preview and a file path.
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
  text: Scroll up to just before the first mistake. Look for many file reads, or for a line such as “+2,000 lines”.
  note: In `/context`, Messages will be by far the largest row. That alone is no proof, because the row counts chat and tool output together.
  portable: true
  sources: [commands]
recover:
  - text: Tell the agent to stop reading, and to write down what it has found.
    prompt: quiet-output
    portable: true
  - text: Compact the conversation now, and say which output the summary can drop.
    prompt: compact-with-focus
    sources: [troubleshooting]
  - text: If the window fills again at once, start a new session with `/clear`. Then have the agent carry on from its notes.
    prompt: re-enter
    portable: true
    routes:
      web: Start the new session from the sidebar.
    sources: [troubleshooting, web]
  - text: To see which tools filled the window, [examine the session](/examine/) or run `diagnoser scan`.
    agents: [claude-code, codex]
    gathers: transcript
    not_on:
      web: This needs a transcript on your computer, so it cannot work here.
prevent:
  - text: Add these lines to CLAUDE.md, so that the agent searches long output and does not read all of it.
    code: |
      - Send test, build and log output to a file. Report the exit status, then search the file or read its last 50 lines.
      - Search a large file before reading it, and read only the lines you need.
    language: markdown
    file: CLAUDE.md
    takes_effect: after the next compaction, `/clear` or restart. Until then, paste the same lines into the chat
    portable: true
    sources: [prompt-caching]
  - text: When you ask an open question, tell the agent where to look and when to stop.
    prompt: bounded-investigation
    portable: true
    sources: [best-practices]
  - text: Give heavy reading to a subagent. A subagent has its own context window, and only its report comes back to your session.
    prompt: delegate-step
    sources: [subagents]
  - text: >-
      Have a hook trim long output before the agent sees it. This script keeps the first and last 2,000 characters of a
      successful command's output, and saves all of it to a temporary file. It needs Python 3.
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
  - text: Register the script that trims output by merging this into your settings.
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
      windows: Write `python` in place of `python3`. The hook trims the output of the Bash tool, but not of the PowerShell tool.
      web: Commit both files, then start a new session.
    sources: [hooks, settings, cloud-environments]
    probe: output-filter
verify: Ask for the next search or test run. The agent should read a few lines of the output, and not all of it. In `/context`, the tokens in use should grow only a little.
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
  The agent has read little in this session, or it makes the same mistake in a new session. Very large
  [instruction files](/causes/long-instructions/) can also fill the window, even when the error blames tool output.
