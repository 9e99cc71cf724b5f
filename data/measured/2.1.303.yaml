# Written by `diagnoser lab`. Do not edit it: run the lab again.
version: 2.1.303
date: '2026-12-25'
platform: linux-x86_64
markers:
- survival_row: system-prompt
  counts:
    start: {seen: 3, runs: 3}
    compact: {seen: 3, runs: 3}
    auto-compact: {seen: 3, runs: 3}
    clear: {seen: 3, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 0, runs: 3}
    explore: {seen: 0, runs: 3}
  part: Text added to the system prompt
- survival_row: system-prompt
  counts:
    start: {seen: 3, runs: 3}
    compact: {seen: 3, runs: 3}
    auto-compact: {seen: 3, runs: 3}
    clear: {seen: 3, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 0, runs: 3}
    explore: {seen: 0, runs: 3}
  part: An output style
- survival_row: user-claude-md
  counts:
    start: {seen: 3, runs: 3}
    compact: {seen: 3, runs: 3}
    auto-compact: {seen: 3, runs: 3}
    clear: {seen: 3, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 3, runs: 3}
    explore: {seen: 0, runs: 3}
- survival_row: project-claude-md
  counts:
    start: {seen: 3, runs: 3}
    compact: {seen: 3, runs: 3}
    auto-compact: {seen: 3, runs: 3}
    clear: {seen: 3, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 3, runs: 3}
    explore: {seen: 0, runs: 3}
- survival_row: local-claude-md
  counts:
    start: {seen: 3, runs: 3}
    compact: {seen: 3, runs: 3}
    auto-compact: {seen: 3, runs: 3}
    clear: {seen: 3, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 3, runs: 3}
    explore: {seen: 0, runs: 3}
- survival_row: imports
  counts:
    start: {seen: 3, runs: 3}
    compact: {seen: 3, runs: 3}
    auto-compact: {seen: 3, runs: 3}
    clear: {seen: 3, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 3, runs: 3}
    explore: {seen: 0, runs: 3}
- survival_row: unscoped-rules
  counts:
    start: {seen: 3, runs: 3}
    compact: {seen: 3, runs: 3}
    auto-compact: {seen: 3, runs: 3}
    clear: {seen: 3, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 3, runs: 3}
    explore: {seen: 0, runs: 3}
- survival_row: path-rules
  counts:
    start: {seen: 0, runs: 3}
    compact: {seen: 0, runs: 3}
    auto-compact: {seen: 0, runs: 3}
    clear: {seen: 0, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 0, runs: 3}
    explore: {seen: 0, runs: 3}
  part: A rule saved yesterday
- survival_row: path-rules
  counts:
    start: {seen: 0, runs: 3}
    compact: {seen: 3, runs: 3}
    auto-compact: {seen: 3, runs: 3}
    clear: {seen: 0, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 0, runs: 3}
    explore: {seen: 0, runs: 3}
  part: A rule saved just now
- survival_row: nested-claude-md
  counts:
    start: {seen: 0, runs: 3}
    compact: {seen: 0, runs: 3}
    auto-compact: {seen: 0, runs: 3}
    clear: {seen: 0, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 0, runs: 3}
    explore: {seen: 0, runs: 3}
  part: A file saved yesterday
- survival_row: nested-claude-md
  counts:
    start: {seen: 0, runs: 3}
    compact: {seen: 3, runs: 3}
    auto-compact: {seen: 3, runs: 3}
    clear: {seen: 0, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 0, runs: 3}
    explore: {seen: 0, runs: 3}
  part: A file saved just now
- survival_row: auto-memory
  counts:
    start: {seen: 3, runs: 3}
    compact: {seen: 3, runs: 3}
    auto-compact: {seen: 3, runs: 3}
    clear: {seen: 3, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 3, runs: 3}
    explore: {seen: 0, runs: 3}
- survival_row: plan-mode-plan
  counts:
    start: {seen: 0, runs: 3}
    compact: {seen: 3, runs: 3}
    auto-compact: {seen: 3, runs: 3}
    clear: {seen: 0, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 0, runs: 3}
    explore: {seen: 0, runs: 3}
- survival_row: plan-in-chat
  counts:
    start: {seen: 0, runs: 3}
    compact: {seen: 0, runs: 3}
    auto-compact: {seen: 0, runs: 3}
    clear: {seen: 0, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 0, runs: 3}
    explore: {seen: 0, runs: 3}
- survival_row: work-file
  counts:
    start: {seen: 0, runs: 3}
    compact: {seen: 0, runs: 3}
    auto-compact: {seen: 0, runs: 3}
    clear: {seen: 0, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 0, runs: 3}
    explore: {seen: 0, runs: 3}
- survival_row: first-request
  counts:
    start: {seen: 0, runs: 3}
    compact: {seen: 0, runs: 3}
    auto-compact: {seen: 0, runs: 3}
    clear: {seen: 0, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 0, runs: 3}
    explore: {seen: 0, runs: 3}
- survival_row: latest-turns
  counts:
    start: {seen: 0, runs: 3}
    compact: {seen: 0, runs: 3}
    auto-compact: {seen: 0, runs: 3}
    clear: {seen: 0, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 0, runs: 3}
    explore: {seen: 0, runs: 3}
  part: Your last message
- survival_row: latest-turns
  counts:
    start: {seen: 0, runs: 3}
    compact: {seen: 3, runs: 3}
    auto-compact: {seen: 3, runs: 3}
    clear: {seen: 0, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 0, runs: 3}
    explore: {seen: 0, runs: 3}
  part: Its last reply
- survival_row: chat-details
  counts:
    start: {seen: 0, runs: 3}
    compact: {seen: 0, runs: 3}
    auto-compact: {seen: 0, runs: 3}
    clear: {seen: 0, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 0, runs: 3}
    explore: {seen: 0, runs: 3}
- survival_row: invoked-skills
  counts:
    start: {seen: 0, runs: 3}
    compact: {seen: 3, runs: 3}
    auto-compact: {seen: 3, runs: 3}
    clear: {seen: 0, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 0, runs: 3}
    explore: {seen: 0, runs: 3}
  part: The start of a long skill
- survival_row: invoked-skills
  counts:
    start: {seen: 0, runs: 3}
    compact: {seen: 0, runs: 3}
    auto-compact: {seen: 0, runs: 3}
    clear: {seen: 0, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 0, runs: 3}
    explore: {seen: 0, runs: 3}
  part: The end of a long skill
- survival_row: skill-list
  counts:
    start: {seen: 3, runs: 3}
    compact: {seen: 0, runs: 3}
    auto-compact: {seen: 0, runs: 3}
    clear: {seen: 3, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 3, runs: 3}
    explore: {seen: 3, runs: 3}
- survival_row: hook-output
  counts:
    start: {seen: 0, runs: 3}
    compact: {seen: 0, runs: 3}
    auto-compact: {seen: 0, runs: 3}
    clear: {seen: 0, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 0, runs: 3}
    explore: {seen: 0, runs: 3}
- survival_row: compact-hook
  counts:
    start: {seen: 0, runs: 3}
    compact: {seen: 3, runs: 3}
    auto-compact: {seen: 3, runs: 3}
    clear: {seen: 0, runs: 3}
    resume: {seen: 0, runs: 3}
    subagent: {seen: 0, runs: 3}
    explore: {seen: 0, runs: 3}
- survival_row: recent-files
  counts:
    start: {seen: 0, runs: 3}
    compact: {seen: 3, runs: 3}
    auto-compact: {seen: 3, runs: 3}
    clear: {seen: 0, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 0, runs: 3}
    explore: {seen: 0, runs: 3}
  part: The text of the last file read
- survival_row: recent-files
  counts:
    start: {seen: 0, runs: 3}
    compact: {seen: 3, runs: 3}
    auto-compact: {seen: 3, runs: 3}
    clear: {seen: 0, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 0, runs: 3}
    explore: {seen: 0, runs: 3}
  part: Its path
- survival_row: command-output
  counts:
    start: {seen: 0, runs: 3}
    compact: {seen: 0, runs: 3}
    auto-compact: {seen: 0, runs: 3}
    clear: {seen: 0, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 0, runs: 3}
    explore: {seen: 0, runs: 3}
- survival_row: git-status
  counts:
    start: {seen: 3, runs: 3}
    compact: {seen: 3, runs: 3}
    auto-compact: {seen: 3, runs: 3}
    clear: {seen: 3, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 3, runs: 3}
    explore: {seen: 0, runs: 3}
- survival_row: background-work
  counts:
    start: {seen: 0, runs: 3}
    compact: {seen: 3, runs: 3}
    auto-compact: {seen: 3, runs: 3}
    clear: {seen: 0, runs: 3}
    resume: {seen: 3, runs: 3}
    subagent: {seen: 0, runs: 3}
    explore: {seen: 0, runs: 3}
fixes:
- probe: agents-import
  digests: [461056f5f559]
  passed: {seen: 3, runs: 3}
- probe: ask-rule
  digests: [6c69e835fc5e]
  passed: {seen: 3, runs: 3}
- probe: block-hook
  digests: [d323756e686f]
  passed: {seen: 3, runs: 3}
- probe: compact-hook
  digests: [52ae6c614db3]
  passed: {seen: 3, runs: 3}
- probe: deny-rule
  digests: [3bc149c759f4]
  passed: {seen: 3, runs: 3}
- probe: guard
  digests: [c5ea14f113a3]
  passed: {seen: 3, runs: 3}
- probe: no-attribution
  digests: [07a5e0d4febe]
  passed: {seen: 3, runs: 3}
- probe: output-filter
  digests: [c5f9b0d501b3, f7c7d808bb77]
  passed: {seen: 3, runs: 3}
- probe: path-permissions
  digests: [8d7b400d898b]
  passed: {seen: 3, runs: 3}
- probe: path-rule
  digests: [6b5d3a4bc0a2]
  passed: {seen: 3, runs: 3}
- probe: plan-import
  digests: [3bb122edc68c]
  passed: {seen: 3, runs: 3}
- probe: plan-import
  digests: [7a3339da09f0]
  passed: {seen: 3, runs: 3}
- probe: repeat-rules
  digests: [093706fa9446]
  passed: {seen: 3, runs: 3}
- probe: skill-budget
  digests: [553cf1163b0e]
  passed: {seen: 3, runs: 3}
- probe: skill-on-demand
  digests: [7f488d549a2d]
  passed: {seen: 3, runs: 3}
- probe: stop-hook
  digests: [dca90c7dce01]
  passed: {seen: 3, runs: 3}
