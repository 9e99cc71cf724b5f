id: conflicting-rules
kind: cause
order: 5
title: Two instructions disagree
tell_tale: The agent switches between two behaviours, or keeps doing the opposite of your rule.
summary: The agent has two instructions that it cannot both obey, and nothing says which one wins. The other one may come from a built-in default, a plugin or the agent's own memory.
search_terms: [contradicts, inconsistent, co-authored-by]
example:
  - {who: note, text: "The project's CLAUDE.md says “Use pnpm.” Your personal CLAUDE.md, written last year, says “Always use npm.”"}
  - {who: you, text: "Add the date library."}
  - {who: agent, text: "I ran `npm install date-fns`, as your instructions say."}
  - {who: you, text: "Yesterday you used pnpm."}
signs:
  - The same request gets one style today and another tomorrow.
  - When you ask why, the agent quotes an instruction that you had forgotten or never wrote.
  - Commits have a co-author line, although your rule forbids it.
  - The trouble began when you added a plugin, a skill or a rule.
mechanism: |
  Claude Code gives the model all your instruction files together, and none overrides another. When two rules disagree, the
  agent may follow either, even if one is the project's and the other is your own. So delete the rule that you do not want.

  The opposing instruction is often not in your files:

  | Where it comes from | How to turn it off |
  |---|---|
  | Commit and pull request attribution | Change the `attribution` setting |
  | Built-in commit and pull request steps | Set `"includeGitInstructions": false` |
  | Auto memory | Delete the note through `/memory`, or set `"autoMemoryEnabled": false` |
  | A plugin or its skills | Use `/plugin`, or set it to `false` under `enabledPlugins` |
  | One of your skills | Use `/skills`, or set it to `"off"` under `skillOverrides` |
  | An output style | Remove `outputStyle`, then run `/clear` |
  | Plan mode or auto mode | Press Shift+Tab. To remove auto mode, set `"disableAutoMode": "disable"` |
  | Another team's CLAUDE.md | List it under `claudeMdExcludes` |
  | Your organisation's managed CLAUDE.md | There is no setting. Ask your administrator |
  | Any other single built-in instruction | We found no setting. [Enforce your rule](/causes/rule-ignored/) |

  **The evidence disagrees on how much a clash matters.** Anthropic warns of it, and users report it. But one controlled study found that
  a conflicting file had no detectable effect on a simple rule.
claims:
  - text: Instruction files are joined, and none overrides another. When two rules disagree, the agent may follow either.
    label: documented
    sources: [memory]
  - text: An older page says that the agent uses its judgement, and that the more specific instruction typically wins.
    label: documented
    sources: [features-overview]
  - text: Attribution, built-in git instructions, auto memory, plugins, skills, output styles and auto mode each have a setting that turns them off.
    label: documented
    sources: [settings-reference, commands, permission-modes]
  - text: Instruction files can be skipped with `claudeMdExcludes`, except for managed ones.
    label: documented
    sources: [memory]
  - text: A user reports built-in commit attribution being followed in place of a written rule.
    label: observed
    sources: [report-attribution]
  - text: In 1,650 Claude Code sessions, a conflicting neighbour file had no detectable effect on following one trivial rule.
    label: observed
    sources: [adherence-study]
check:
  text: Ask the agent for every instruction that it has on the subject, and look for two that it cannot both obey.
  prompt: audit-rules
  portable: true
recover:
  - text: Tell the agent which behaviour you want, and have it name the instruction that says otherwise.
    prompt: settle-clash
    portable: true
  - text: To find the two rules in your files, [examine them](/examine/) or run `diagnoser audit`.
    gathers: files
  - text: Delete or reword the rule that you do not want. Keep the other rule in one place only.
    portable: true
  - text: After you edit an instruction file, run `/compact` so that it loads again. Until then, the session still has both rules.
    sources: [prompt-caching]
prevent:
  - text: Delete the instruction that you do not want, and do not add a third to settle the matter. Before you add any rule, search your instruction files for an older one on the same subject.
    note: If both rules have their use, keep one and put the exception in the same sentence.
    portable: true
  - text: If the clash is over the co-author line, turn attribution off by merging in this setting. A written rule does not remove the built-in instruction.
    code: |
      {
        "attribution": {
          "commit": "",
          "pr": "",
          "sessionUrl": false
        }
      }
    language: json
    file: .claude/settings.json
    takes_effect: by the next session. Until then, paste “Add no attribution to commits or pull requests.”
    since: 2.1.183
    routes:
      web: Commit the file. Settings in your home folder do not reach the web.
    sources: [settings-reference, changelog, cloud-environments]
    probe: no-attribution
  - text: If you have your own way to commit, remove the built-in git instructions. This also removes the git status that the agent gets at the start.
    code: |
      {
        "includeGitInstructions": false
      }
    language: json
    file: .claude/settings.json
    takes_effect: in the next session
    since: 2.1.78
    routes:
      web: Commit the file. Settings in your home folder do not reach the web.
    sources: [settings-reference, changelog]
  - text: >-
      If the opposing instruction is a saved memory, delete that note through `/memory`. Switch off a plugin with `/plugin`, or a
      skill with `/skills`. A table on [the cause's page](/causes/conflicting-rules/) has the other settings.
    routes:
      ide: Type `/` to see which of these the extension has. Run the others in a terminal.
    instead:
      web: If the opposing instruction comes from a plugin, set that plugin to `false` under `enabledPlugins` in the repository's `.claude/settings.json`.
    sources: [commands, settings-reference, web]
  - text: After you add rules or plugins, have Claude Code look for instructions that are out of date or disagree. Run this in a session of its own, because it added about 118,000 characters to the conversation in our test.
    code: /doctor prompt-audit
    since: 2.1.283
    sources: [memory]
verify: In a new session, ask the agent for every instruction on the subject. There should be only one. Then try your request a few times.
neighbours:
  - cause: rule-ignored
    text: The agent quotes your rule, and no other instruction says the opposite.
  - cause: rule-not-loaded
    text: The agent cannot quote your rule, so it simply did what it does by default.
wrong_when: You cannot find the opposing instruction. The agent can invent a reason for what it did, so find the instruction yourself before you delete anything.
