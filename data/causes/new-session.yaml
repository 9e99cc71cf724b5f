id: new-session
kind: look-alike
order: 1
title: A new session starts blank
tell_tale: From its first message, the agent knows nothing of your earlier work.
summary: Each session starts without the last conversation. That conversation is usually still saved, and you can reopen it.
search_terms: [forgets between sessions, no memory of yesterday]
example:
  - {who: note, text: "Yesterday you and the agent finished three steps of a migration. Today you start a new session."}
  - {who: you, text: "Carry on with step 4."}
  - {who: agent, text: "I do not see an earlier plan. Which task do you mean?"}
signs:
  - You ran `/clear`, restarted, or moved to another machine.
  - The agent knows the project's rules, but not yesterday's task.
  - You explain the same background every morning.
mechanism: |
  A new session gets your instruction files and the index of auto memory, which holds the agent's own notes. It does not get
  the last conversation. Running `/clear` starts a new session too.

  The old transcript stays on your machine, for 30 days by default, and `/resume` reopens it. Auto memory holds only what
  the agent chose to save, and does not follow you to another machine or to the web.

  [Across sessions](/across-sessions/) compares the ways to carry work over.
claims:
  - text: Each session starts with a fresh context window. Instruction files and auto memory carry over.
    label: documented
    sources: [memory, how-it-works]
  - text: A conversation is saved when you exit or clear, and can be resumed. Transcripts are kept for 30 days by default.
    label: documented
    sources: [sessions, settings-reference]
  - text: Only the index of auto memory loads by itself. The agent chooses what to save, and the store stays on one machine.
    label: documented
    sources: [auto-memory]
check:
  text: Scroll to the top. If the earlier work is not there, and there is no summary of it, this is a new session.
  portable: true
recover:
  - text: Tell the agent the goal, and have it find out from the repository how far the work has got.
    prompt: re-enter
    portable: true
  - text: To reopen the old conversation, start in the same folder, run this and pick it from the list.
    code: /resume
    instead:
      ide: To reopen the old conversation, click **Session history** at the top of the panel.
      web: To reopen the old conversation, choose it in the sidebar.
    sources: [sessions, vs-code, web]
prevent:
  - text: Before you end a session, have the agent write the goal, its progress and the next step to HANDOFF.md. Tell the next session to read that file.
    prompt: hand-off
    portable: true
  - text: Keep the task in PLAN.md, and import that file in CLAUDE.md. Every session that starts in that folder then has the plan.
    note: Until the import loads, paste “Read PLAN.md and keep it up to date.”
    code: |
      @PLAN.md

      PLAN.md holds the current task. Update it after each step.
    language: markdown
    file: CLAUDE.md
    takes_effect: after the next compaction, `/clear` or restart
    routes:
      web: Commit and push both files.
    sources: [memory, prompt-caching]
    probe: plan-import
  - text: Check in `/memory` that auto memory is on. It is good for preferences and lessons, but not for the progress of a task.
    note: If you rename or move the project, its memory and sessions stay under the old name in `~/.claude/projects/`.
    since: 2.1.59
    not_on:
      web: Auto memory stays on your computer, so only committed files reach the web.
    sources: [auto-memory, changelog, issue-61349]
  - text: If new sessions keep solving the same errors again, give them [a store of solved problems](/manual/memory/) to search.
    routes:
      web: The store is on your computer, so the web needs its [team server](/manual/memory/#share-it-with-a-team).
verify: Start a new session and ask “What is the next step?” The agent should answer from the file.
neighbours:
  - cause: compaction
    text: You are in the same session, and the agent still has a partial idea of the task.
  - cause: rule-not-loaded
    text: The agent does not know the rules in your instruction files either.
wrong_when: >-
  You did resume the old session, and the agent has still lost the work. If you chose to resume from a summary, that was a
  [compaction](/causes/compaction/). Otherwise the client may be at fault, so update it and try again.
