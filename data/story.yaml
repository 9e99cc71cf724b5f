# The invented session on /why/. What happens to the rule in each of its homes comes from survival.yaml.
id: why
rule: Never edit the schema.
scenes:
  - id: start
    label: The task
    title: You give the agent a task
    lines:
      - {who: you, text: Refactor the login code so that sessions can expire.}
      - {who: agent, text: I'll start by reading how login works today.}
    text: All that the agent knows about your task is in its [context window](/budget/#window). That is a block of text, limited in size, which the agent reads afresh before every reply. Some of the window is in use before you type.
    adds:
      - {kind: loaded, text: System prompt and tools}
      - {kind: loaded, text: CLAUDE.md}
      - {kind: chat, text: Your request}

  - id: rule
    label: The rule
    title: You state a rule
    lines:
      - {who: you, text: "One more thing. **Never edit the schema.** Another team owns it."}
      - {who: agent, text: Understood. I'll leave the schema alone.}
    text: The agent agrees, and for the next hour it keeps its word. But the rule was not saved anywhere. It is one line of the conversation, like any other.
    adds:
      - {kind: rule, text: “Never edit the schema.”}

  - id: output
    label: The output
    title: Output piles up
    lines:
      - {who: tool, text: "Read 31 files in `src/login/`"}
      - {who: tool, text: "Ran `npm test` six times"}
      - {who: tool, text: "Searched the project for `session`"}
    text: Your screen shows a line for each of these, but the window takes in the results. You have typed two messages, and the window is nearly full.
    adds:
      - {kind: output, text: 31 source files, size: 24}
      - {kind: output, text: Six test logs, size: 19}
      - {kind: output, text: Search results, size: 11}

  - id: summary
    label: The summary
    title: A summary replaces the conversation
    lines:
      - {who: summary, text: "We refactored the login. The tests pass. Next, make sessions expire."}
      - {who: left-out, text: Never edit the schema.}
    text: To make room, Claude Code has a model summarise the conversation, and puts the summary in its place. This is called [compaction](/budget/#summaries). A summary often keeps a rule like yours, but nothing guarantees it. This one keeps the work and leaves out the rule.
    adds:
      - {kind: summary, text: "Summary: “We refactored the login…”", size: 15}

  - id: breach
    label: The edit
    title: The agent edits the schema
    lines:
      - {who: agent, text: Sessions need an expiry date. I'll add a column.}
      - {who: breach, text: "Edited `db/schema.sql`"}
      - {who: you, text: I told you never to edit the schema!}
    text: You remember saying it. The agent no longer sees it, and cannot tell what is missing. You can say it again, but the next summary may drop it again. The lasting fix is to move the rule.
    adds:
      - {kind: output, text: The edit to the schema}

homes:
  - survival_row: chat-details
    name: the chat
    file: ""
    text: You say the rule in the chat.
    unmet: This time, the summary left the rule out.
  - survival_row: project-claude-md
    name: CLAUDE.md
    file: CLAUDE.md
    text: You write the rule in the CLAUDE.md at the root of the project.
  - survival_row: nested-claude-md
    name: a nested file
    file: src/login/CLAUDE.md
    text: The rule has been in `src/login/CLAUDE.md` since last week.
    unmet: This time, the agent went straight to `db/`, so the file did not load.
  - survival_row: plan-mode-plan
    name: the approved plan
    file: The plan
    text: You start in plan mode, and approve a plan that includes the rule.
  - survival_row: work-file
    name: PLAN.md
    file: PLAN.md
    text: You write the rule in PLAN.md, which the agent reads once at the start.
    unmet: This time, nothing brought the file back. To prevent this, import it with the line `@PLAN.md` in CLAUDE.md.

kept:
  - {who: agent, text: "Sessions need an expiry date, but I must not edit the schema. Shall I put the date in the token?"}

study:
  text: Researchers studied 16,118 episodes in which a developer pushed back, in 20,574 real sessions with coding agents.
  label: observed
  sources: [pushback-study]
  context_loss: 4
  shares:
    - {percent: 38, text: broke a constraint, cause: rule-ignored}
    - {percent: 27, text: misread intent, cause: misread-request}
    - {percent: 23, text: misreported progress, cause: stops-early}
    - {percent: 10, text: overreached, cause: scope-creep}

habits:
  - id: write-it-down
    title: Write lasting rules in CLAUDE.md
    text:
      - If a rule should still hold in an hour, have the agent [record it](/prompts/#record-decision) in the root file. Keep that file [short](/templates/#instructions).
  - id: plan-file
    title: Keep the plan in a file
    text:
      - Have the agent [write the plan first](/prompts/#plan-first). Then [import the file](/templates/#plan), so that it comes back after every summary.
  - id: small-sessions
    title: Keep each session small
    text:
      - Give a session one task, and run `/clear` before the next. [Send long output to a file](/prompts/#quiet-output), so that the window fills slowly.
  - id: enforce
    title: Block what must never happen
    text:
      - An agent can read a rule and still break it. A [deny rule](/templates/#deny-rule) has Claude Code itself refuse a matching edit or command, whatever is in the window.
