# Faults in a client that look like a cause. `until` is the version that fixed one.
- id: subagents-forget
  text: Subagents forgot their recent work after a compaction.
  causes: [compaction]
  workaround: Update Claude Code. Until then, give each subagent one small step.
  until: 2.1.304
  label: documented
  sources: [release-notes]
- id: skill-list-dropped
  text: The list of skills was not sent again after a compaction, so the agent stopped using them.
  causes: [compaction, rule-not-loaded]
  workaround: Update Claude Code, or run `/reload-skills` after each compaction.
  until: 2.1.304
  label: documented
  sources: [release-notes, issue-74990]
- id: window-suffix-misread
  text: "`CLAUDE_CODE_AUTO_COMPACT_WINDOW=500k` was read as 500, which set the smallest window, 100K."
  causes: [compaction, tool-output]
  workaround: Write the number in full, as `500000`.
  until: 2.1.304
  label: documented
  sources: [env-vars, release-notes]
- id: thrashing-cases
  text: Some sessions compacted again and again, which Claude Code calls thrashing.
  causes: [tool-output]
  workaround: Update Claude Code. Until then, run `/clear` and start from a hand-off.
  until: 2.1.307
  label: documented
  sources: [release-notes]
- id: huge-nested-file
  text: A huge nested CLAUDE.md could set off one compaction after another.
  causes: [tool-output, long-instructions]
  workaround: Update Claude Code, or shorten that file.
  until: 2.1.309
  label: documented
  sources: [release-notes]
- id: bedrock-no-compaction
  text: On Bedrock, a full window did not set off automatic compaction, and `/compact` then failed.
  causes: [tool-output, task-too-large]
  workaround: Update Claude Code, or compact by hand before the window is full.
  until: 2.1.217
  label: documented
  sources: [errors, changelog]
- id: linked-target-misses-rule
  text: A path rule did not load when the file was reached through a symbolic link.
  causes: [rule-not-loaded]
  workaround: Update Claude Code, or use the file's real path.
  until: 2.1.198
  label: documented
  sources: [changelog, issue-71072]
- id: skills-run-again
  text: A skill used before an automatic compaction was run again on your next message.
  causes: [compaction, scope-creep]
  workaround: Update Claude Code.
  until: 2.1.119
  label: documented
  sources: [changelog]
- id: opus-counted-as-200k
  text: Claude Code took the window of Opus 4.7 to be 200K and not 1M, so it compacted far too early.
  causes: [compaction, tool-output]
  workaround: Update Claude Code.
  until: 2.1.117
  label: documented
  sources: [changelog]
- id: resume-loses-history
  text: Resuming a large session could restore only part of its history.
  causes: [new-session, compaction]
  workaround: Update Claude Code. The missing turns may still be in the transcript.
  until: 2.1.101
  label: documented
  sources: [changelog]
- id: nested-file-repeated
  text: A nested CLAUDE.md was added to the conversation dozens of times in a long session.
  causes: [tool-output, long-instructions]
  workaround: Update Claude Code.
  until: 2.1.89
  label: documented
  sources: [changelog]
- id: plan-mode-lost
  text: Compaction ended plan mode, so the agent began to carry out a plan that you had not approved.
  causes: [compaction, scope-creep]
  workaround: Update Claude Code.
  until: 2.1.47
  label: documented
  sources: [changelog]

- id: tool-results-cleared
  text: Old tool results are cleared with no notice, far below the limit. Turning automatic compaction off does not stop it.
  causes: [compaction, tool-output]
  workaround: Have the agent write its findings to a file, and read them again after a long break.
  seen_in: [2.1.245]
  label: observed
  sources: [issue-42542, issue-57788]
- id: clear-hits-other-session
  text: "`/clear` in one terminal also clears a busy session in the same folder. This was reported on Windows."
  causes: [new-session]
  workaround: Give each session its own worktree. Reopen the cleared one with `/resume`.
  seen_in: [2.1.168, 2.1.169, 2.1.170]
  label: observed
  sources: [issue-66845]
- id: clear-does-nothing
  text: "`/clear` seems to work, yet the old conversation stays. This was reported from Remote Control, and on Windows."
  causes: [task-too-large]
  workaround: Check with `/context`. If Messages is still large, exit and start `claude` again.
  seen_in: [2.1.174]
  label: observed
  sources: [issue-68059, issue-77034]
- id: tasks-stranded
  text: The task list is empty after a resume or a change of session id, though its files are still on disk.
  causes: [new-session, stops-early]
  workaround: Keep the steps in a plan file, or name the list with `CLAUDE_CODE_TASK_LIST_ID`.
  seen_in: [2.1.207, 2.1.236]
  label: observed
  sources: [issue-90731, issue-76844, interactive-mode]
- id: ancestor-imports-skipped
  text: When you start in a subfolder, a CLAUDE.md above it loads without its imports from outside that subfolder.
  causes: [rule-not-loaded]
  workaround: Start in the folder that holds the file. From a subfolder, those imports need your approval. [Our own tests](/manual/audit/#what-the-client-does-that-may-surprise-you) found the same.
  seen_in: [2.1.212, 2.1.226, 2.1.233, 2.1.358]
  label: observed
  sources: [issue-79046, issue-85683, issue-87020, memory]
- id: loads-only-on-read
  text: A nested CLAUDE.md loaded only when the agent used the Read tool, and not on a write, an edit or a shell command. Later documentation adds Write and Edit, and in our test of 2.1.358 both Write and `cat` loaded it.
  causes: [rule-not-loaded]
  workaround: Update Claude Code, or have the agent read one file in that folder first.
  seen_in: [2.1.250]
  label: observed
  sources: [issue-90449, memory]
- id: linked-rules-skipped
  text: A rule linked from outside the project does not load. Later documentation says that it needs your approval, and must have no `paths`.
  causes: [rule-not-loaded]
  workaround: Copy the file into `.claude/rules/`.
  seen_in: [2.1.238, 2.1.241, 2.1.251]
  label: observed
  sources: [issue-88405, issue-90523, memory]
- id: path-rule-imports-load-early
  text: A file imported by a path rule loads at start, whatever that rule's `paths` say.
  causes: [long-instructions]
  workaround: Put the text in the rule itself, or give the imported file its own `paths`.
  label: observed
  sources: [issue-66027]
- id: rules-repeated
  text: Path rules were added again with each tool call, and filled the window. In our test of 2.1.358, a rule was sent only once over three reads.
  causes: [tool-output, long-instructions]
  workaround: Update Claude Code. Until then, narrow each rule's `paths`.
  label: observed
  sources: [issue-32057]
- id: context-omits-rules
  text: "`/context` does not list a path rule that loaded during the session."
  causes: [rule-not-loaded]
  workaround: A rule that is not listed may still have loaded, so ask the agent to quote it.
  label: observed
  sources: [issue-93094]
- id: full-with-room-left
  text: Claude Code says that the window is full, while `/context` shows half of it or more unused.
  causes: [tool-output, compaction]
  workaround: Update Claude Code. Until then, exit, run `claude --continue` and compact again.
  seen_in: [2.1.32, 2.1.34]
  label: observed
  sources: [issue-23751, issue-6616]
- id: never-compacts
  text: Automatic compaction does not start, even at 100%.
  causes: [task-too-large, tool-output]
  workaround: Run `/compact` yourself between steps.
  seen_in: [2.1.19, 2.1.153, 2.1.168]
  label: observed
  sources: [issue-20760, issue-63015, issue-66144]
- id: smaller-window
  text: A model with a 1M window compacts at about 367K. On 2.1.358 that is the default, and not a fault.
  causes: [compaction]
  workaround: Run `/context` to see the window in use. From 2.1.221, `/autocompact 1m` sets it to the model's whole window.
  seen_in: [2.1.119]
  label: observed
  sources: [issue-54056, model-config]
- id: auto-mode-outlives-plan
  text: If you switch from auto mode to plan mode, the agent does not notice, and edits files.
  causes: [conflicting-rules, scope-creep]
  workaround: Say in the prompt that you want a plan and no edits, or plan in a new session.
  seen_in: [2.1.114, 2.1.121]
  label: observed
  sources: [issue-51237, issue-54206]
- id: codex-instructions-cut
  agent: codex
  text: Codex reads only the first 32 KiB of your instruction files, so it leaves out later files and the end of a large one. That is a default, and not a fault.
  causes: [rule-not-loaded]
  workaround: Shorten the files, or raise `project_doc_max_bytes`.
  label: documented
  sources: [codex-agents-md, codex-help]
