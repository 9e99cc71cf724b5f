# What the causes, the checklist and the survival table cite. `checked` is the date of the copy that was read.
- id: context-window
  title: Explore the context window
  url: https://code.claude.com/docs/en/context-window
  checked: "2026-08-22"
- id: what-survives
  title: What survives compaction
  url: https://code.claude.com/docs/en/context-window#what-survives-compaction
  checked: "2026-12-25"
  note: The table as revised after 2.1.304, read in three third-party transcriptions that agree.
- id: memory
  title: How Claude remembers your project
  url: https://code.claude.com/docs/en/memory
  checked: "2026-10-08"
  note: Read up to the section on auto memory.
- id: auto-memory
  title: Auto memory
  url: https://code.claude.com/docs/en/memory#auto-memory
  checked: "2026-08-22"
- id: checkpointing
  title: Checkpointing
  url: https://code.claude.com/docs/en/checkpointing
  checked: "2026-08-22"
- id: best-practices
  title: Best practices
  url: https://code.claude.com/docs/en/best-practices
  checked: "2026-08-22"
- id: how-it-works
  title: How Claude Code works
  url: https://code.claude.com/docs/en/how-claude-code-works
  checked: "2026-08-22"
- id: hooks
  title: Hooks reference
  url: https://code.claude.com/docs/en/hooks
  checked: "2026-08-22"
- id: hooks-guide
  title: Hooks guide
  url: https://code.claude.com/docs/en/hooks-guide
  checked: "2026-08-22"
- id: settings
  title: Settings
  url: https://code.claude.com/docs/en/settings
  checked: "2026-08-22"
- id: settings-reference
  title: Settings reference
  url: https://code.claude.com/docs/en/settings-reference
  checked: "2026-08-22"
- id: permissions
  title: Permissions
  url: https://code.claude.com/docs/en/permissions
  checked: "2026-08-22"
- id: permission-modes
  title: Permission modes
  url: https://code.claude.com/docs/en/permission-modes
  checked: "2026-08-22"
- id: commands
  title: Commands
  url: https://code.claude.com/docs/en/commands
  checked: "2026-08-22"
- id: skills
  title: Skills
  url: https://code.claude.com/docs/en/skills
  checked: "2026-08-22"
- id: subagents
  title: Subagents
  url: https://code.claude.com/docs/en/sub-agents
  checked: "2026-08-22"
- id: troubleshooting
  title: Troubleshooting
  url: https://code.claude.com/docs/en/troubleshooting
  checked: "2026-08-22"
- id: errors
  title: Error reference
  url: https://code.claude.com/docs/en/errors
  checked: "2026-08-22"
- id: sessions
  title: Sessions
  url: https://code.claude.com/docs/en/sessions
  checked: "2026-08-22"
- id: prompt-caching
  title: Prompt caching
  url: https://code.claude.com/docs/en/prompt-caching
  checked: "2026-08-22"
- id: tools-reference
  title: Tools reference
  url: https://code.claude.com/docs/en/tools-reference
  checked: "2026-08-22"
- id: large-codebases
  title: Monorepos and large repositories
  url: https://code.claude.com/docs/en/large-codebases
  checked: "2026-08-22"
- id: costs
  title: Costs
  url: https://code.claude.com/docs/en/costs
  checked: "2026-08-22"
- id: vs-code
  title: Claude Code in VS Code
  url: https://code.claude.com/docs/en/vs-code
  checked: "2026-08-22"
- id: web
  title: Claude Code on the web
  url: https://code.claude.com/docs/en/claude-code-on-the-web
  checked: "2026-08-22"
- id: cloud-environments
  title: Cloud environments
  url: https://code.claude.com/docs/en/cloud-environments
  checked: "2026-08-22"
- id: agent-loop
  title: The Agent SDK's agent loop
  url: https://code.claude.com/docs/en/agent-sdk/agent-loop
  checked: "2026-08-22"
- id: sdk-settings
  title: Claude Code features in the Agent SDK
  url: https://code.claude.com/docs/en/agent-sdk/claude-code-features
  checked: "2026-08-22"
- id: issue-61349
  title: A user's report of memory left behind when a folder is renamed
  url: https://github.com/anthropics/claude-code/issues/61349
  checked: "2026-12-29"
  note: Opening only.
- id: issue-54876
  title: A user's report of edits failing on Windows line endings
  url: https://github.com/anthropics/claude-code/issues/54876
  checked: "2026-12-29"
  note: Opening only.
- id: issue-28831
  title: A user's report that one-line edits still work on such files
  url: https://github.com/anthropics/claude-code/issues/28831
  checked: "2026-12-29"
  note: Opening only.
- id: changelog
  title: Claude Code changelog
  url: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md
  checked: "2026-08-22"
  note: Read up to 2.1.240.
- id: release-notes
  title: Claude Code release notes, 2.1.304 to 2.1.310
  url: https://github.com/anthropics/claude-code/releases
  checked: "2026-10-23"
  note: Read in a third party's line-by-line copy.
- id: release-2-1-299
  title: Claude Code release 2.1.299
  url: https://github.com/anthropics/claude-code/releases/tag/v2.1.299
  checked: "2026-10-14"
  note: Opening only.
- id: api-context-windows
  title: Context windows
  url: https://platform.claude.com/docs/en/build-with-claude/context-windows
  checked: "2026-08-22"
- id: long-running-agents
  title: Effective harnesses for long-running agents
  url: https://www.anthropic.com/engineering/effective-harnesses-for-long-running-agents
  checked: "2026-08-22"
  note: Passages only.
- id: unofficial-reference
  title: Unofficial Claude Code reference, with live probes
  url: https://github.com/xsyetopz/claude-code-docs
  checked: "2026-12-25"
  note: A third party's probes of 2.1.305 to 2.1.311.
- id: eight-compactions
  title: An eight-run test of what survives /compact
  url: https://dev.to/rulestack/2-of-8-claude-code-compactions-dropped-the-skill-body-the-docs-say-is-re-injected-both-through-57lf
  checked: "2026-12-25"
  note: Opening only.
- id: multi-turn-study
  title: LLMs Get Lost In Multi-Turn Conversation
  url: https://arxiv.org/abs/2505.06120
  checked: "2026-12-25"
  note: Abstract only. Simulated chats, not Claude Code.
- id: instruction-count-study
  title: How Many Instructions Can LLMs Follow at Once?
  url: https://arxiv.org/abs/2507.11538
  checked: "2026-12-25"
  note: Abstract only.
- id: adherence-study
  title: Instruction Adherence in Coding Agent Configuration Files
  url: https://arxiv.org/abs/2605.10039
  checked: "2026-12-25"
  note: Abstract only. A preprint by one author.
- id: governance-decay
  title: Governance Decay
  url: https://arxiv.org/abs/2606.22528
  checked: "2026-12-25"
  note: Abstract only. A preprint by one author, on a benchmark and not on Claude Code.
- id: report-thrashing-rules
  title: A user's report of thrashing caused by instruction files
  url: https://github.com/anthropics/claude-code/issues/85489
  checked: "2026-12-25"
  note: Opening only.
- id: report-rule-broken
  title: A user's report of a loaded rule being broken
  url: https://github.com/anthropics/claude-code/issues/19635
  checked: "2026-12-25"
  note: Opening only.
- id: report-capitals
  title: A user's report of a rule marked CRITICAL being skipped
  url: https://github.com/anthropics/claude-code/issues/57392
  checked: "2026-12-25"
  note: Opening only.
- id: report-attribution
  title: A user's report of built-in attribution against a written rule
  url: https://github.com/anthropics/claude-code/issues/95980
  checked: "2026-12-25"
  note: Opening only.
- id: env-vars
  title: Environment variables
  url: https://code.claude.com/docs/en/env-vars
  checked: "2026-08-22"
- id: mcp
  title: MCP
  url: https://code.claude.com/docs/en/mcp
  checked: "2026-08-22"
- id: fullscreen
  title: Fullscreen rendering
  url: https://code.claude.com/docs/en/fullscreen
  checked: "2026-08-22"
- id: features-overview
  title: Extend Claude Code
  url: https://code.claude.com/docs/en/features-overview
  checked: "2026-08-22"
- id: ollama-context
  title: Ollama's context length
  url: https://github.com/ollama/ollama/blob/064309048ac3146513d86915450590aa6fd38635/docs/context-length.mdx
  checked: "2026-12-29"
