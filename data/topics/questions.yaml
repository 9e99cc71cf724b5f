id: questions
title: Common questions
section: Understand it
order: 53
lede: Short answers to what people ask after a session goes wrong.
passages:
  - id: recover
    title: Can I get lost text back?
    text:
      - Usually you can. The text has left the context window, but it is still in the transcript. Search that file, and paste back only the part you need.
    claims:
      - text: Transcripts are kept in `~/.claude/projects/`, in one `.jsonl` file for each session, for 30 days by default.
        label: documented
        sources: [sessions, settings-reference]
      - text: After `/clear`, the old conversation can be reopened with `/resume`.
        label: documented
        sources: [commands]
  - id: auto-compact-off
    title: Should I turn automatic compaction off?
    text:
      - No, because a full session would then simply stop working. Leave it on, and [compact earlier by hand](/habits/#compact-early).
    claims:
      - text: With automatic compaction off, a full window ends in [“Context limit reached”](/messages/#context-limit-reached). By then there may be no room to write a summary.
        label: documented
        sources: [errors]
  - id: rereading
    title: Why does the agent read the same files again?
    text:
      - Their contents are no longer in the window. Reading them once more is sensible. If the agent rereads until the session compacts again, the cause is [too much tool output](/causes/tool-output/).
      - On the newest versions that we measured, [even small files came back only as paths](/survival/#recent-files).
    claims:
      - text: Compaction drops full tool output. At most five recent files are read again, and a large one returns only as a path.
        label: documented
        sources: [context-window, what-survives]
  - id: loop
    title: Is the agent stuck in a loop?
    text:
      - Look at what repeats. If the agent repeats a fix that fails, it is in a [retry loop](/causes/retry-loop/). If it repeats work that had succeeded, look for a [compaction](/causes/compaction/). If it reads, compacts and reads again, that is [thrashing](/budget/#thrashing).
      - In each case, press Esc and have the agent [restate the task](/prompts/#restate).
  - id: bigger-window
    title: Does a bigger window help?
    text:
      - A bigger window delays compaction, which helps if compaction is the cause. It does nothing for a rule that [never loaded](/causes/rule-not-loaded/) or [is ignored](/causes/rule-ignored/), and it is [no cure for a long session](/budget/#bigger-window).
  - id: other-agents
    title: Do other agents do this?
    text:
      - Yes. Each has a limited window and shortens the conversation to fit. They differ in [which files they read and what they keep](/other-agents/).
  - id: point-an-agent
    title: Can I point my agent at this guide?
    text:
      - Yes. Give it the address of [llms.txt](/llms.txt), which lists a Markdown copy of every page.
