# `text` says what the command does.
- id: context
  group: Look
  want: To see what fills the window
  use: "`/context`"
  text: Shows how much of the window each kind of content takes, and which instruction files loaded at the start. Chat and tool output share the Messages row. `/context all` expands the lists.
  label: documented
  sources: [commands, memory]
- id: memory
  group: Look
  want: To edit instruction files or auto memory
  use: "`/memory`"
  text: Opens those files, and turns auto memory on or off. It also lists files that do not exist, so it does not prove that a file loaded.
  label: documented
  sources: [memory]
- id: btw
  group: Look
  want: To test what the agent still knows
  use: "`/btw` and a question"
  text: Answers from what is in the window, without using tools, and adds nothing to the conversation.
  label: documented
  sources: [interactive-mode]
- id: prompt-audit
  group: Look
  want: To find stale or clashing rules
  use: "`/doctor prompt-audit`"
  text: Looks through your instruction files for rules that are out of date or disagree. Run it in a session of its own, because it added about 118,000 characters to the conversation when we ran it on 2.1.358.
  since: 2.1.283
  label: documented
  sources: [memory]

- id: compact
  group: Make room
  want: To carry on with the same task
  use: "`/compact` and [a focus](/prompts/#compact-with-focus)"
  text: Replaces the conversation with a summary now. The focus is the text after the command, and says what the summary must keep.
  label: documented
  sources: [commands]
- id: summarise-part
  group: Make room
  want: To shrink only the noisy part
  use: "`/rewind`, then **Summarize from here** or **Summarize up to here**"
  text: Summarises what follows a message, or what came before it. The rest stays word for word, and no file changes.
  since: 2.1.141
  label: documented
  sources: [checkpointing, changelog]
- id: clear
  group: Make room
  want: To start a different task
  use: "`/clear` and a name"
  text: Starts an empty session. The name labels the one you are leaving, so that you can find it again. To keep the old conversation as a text file too, run `/export` first.
  label: documented
  sources: [commands]

- id: rewind
  group: Go back
  want: To undo a wrong turn
  use: "`/rewind`, or Esc twice on an empty prompt"
  text: Restores the conversation, the code or both to an earlier prompt. Restoring the conversation frees room in the window. Restoring the code does not undo shell commands, most edits by subagents, or anything that left your machine.
  label: documented
  sources: [checkpointing, prompt-caching]
- id: resume
  group: Go back
  want: To reopen an earlier session
  use: "`/resume`, or `claude --continue` for the last one"
  text: Brings back its history, so an overfull session is still overfull. It does not restore plan mode or flags such as `--add-dir`.
  label: documented
  sources: [sessions]
- id: branch
  group: Go back
  want: To try another way and keep this one
  use: "`/branch`"
  text: Moves you into a copy of the conversation. `/resume` returns to the original.
  label: documented
  sources: [commands]

- id: autocompact
  group: Automatic compaction
  want: To move the point at which the session compacts
  use: "`/autocompact 1m`, or `/autocompact auto`"
  text: Sets and saves the size of window at which Claude Code compacts, from 100K up to the model's whole window. On 2.1.358, we saw `auto` choose 400K for a model with 1M. `CLAUDE_CODE_AUTO_COMPACT_WINDOW` overrides it.
  since: 2.1.221
  label: documented
  sources: [model-config, commands]
- id: idle-compaction
  group: Automatic compaction
  want: To stop compaction while you are away
  use: '`"idleCompaction": false` in your settings'
  text: Turns off the compaction of a large, idle terminal session.
  since: 2.1.299
  label: documented
  sources: [release-2-1-299]
- id: auto-compact-off
  group: Automatic compaction
  want: To turn automatic compaction off ([think twice](/questions/#auto-compact-off))
  use: '`/config`, or `"autoCompactEnabled": false`'
  text: A full window then stops the session until you compact or clear.
  label: documented
  sources: [settings-reference, errors]
