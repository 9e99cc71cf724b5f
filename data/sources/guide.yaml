# What the reference pages cite, beyond core.yaml.
- id: model-config
  title: Model configuration
  url: https://code.claude.com/docs/en/model-config
  checked: "2026-08-22"
- id: status-line
  title: Status line
  url: https://code.claude.com/docs/en/statusline
  checked: "2026-08-22"
- id: interactive-mode
  title: Interactive mode
  url: https://code.claude.com/docs/en/interactive-mode
  checked: "2026-08-22"
- id: troubleshoot-install
  title: Troubleshoot installation and login
  url: https://code.claude.com/docs/en/troubleshoot-install
  checked: "2026-08-22"
- id: release-2-1-334
  title: Claude Code release 2.1.334
  url: https://github.com/anthropics/claude-code/releases/tag/v2.1.334
  checked: "2026-12-01"
  note: Opening only.
- id: note-on-400k
  title: A third party's release note on a 400K default
  url: https://github.com/anton-abyzov/specweave/releases/tag/v3.2.7
  checked: "2026-12-02"
  note: The vendor's pages that were read do not mention the change.
- id: pushback-study
  title: "Tang et al., How Coding Agents Fail Their Users"
  url: https://arxiv.org/abs/2605.29442
  checked: "2026-12-29"
  note: Abstract and summaries only.
- id: lost-in-the-middle
  title: Lost in the Middle
  url: https://aclanthology.org/2024.tacl-1.9/
  checked: "2026-12-25"
  note: Abstract only. Models of 2023.
- id: context-rot
  title: Context Rot
  url: https://research.trychroma.com/context-rot
  checked: "2026-12-25"
  note: The authors' README and summaries. The publisher sells a retrieval database.
- id: nolima
  title: NoLiMa
  url: https://arxiv.org/abs/2502.05167
  checked: "2026-12-25"
  note: The authors' README of May 2025.
- id: agents-md-study
  title: Evaluating AGENTS.md
  url: https://arxiv.org/abs/2602.11988
  checked: "2026-12-25"
  note: Abstracts only.
