id: rule-not-loaded
kind: look-alike
order: 2
title: The rule never loaded
tell_tale: The agent cannot quote the rule, or it breaks the rule only in one folder or as a subagent.
summary: The rule exists, but it did not reach this session or subagent. Rewording the rule will not help.
search_terms: [ignores CLAUDE.md, not reading AGENTS.md, subagent ignoring rules]
example:
  - {who: note, text: "AGENTS.md says “Run the tests with `tox`.” The project also has a CLAUDE.md, so Claude Code does not load AGENTS.md."}
  - {who: agent, text: "I ran `pytest`."}
  - {who: you, text: "Without opening any file, quote your rule about running tests."}
  - {who: agent, text: "I have no such rule."}
signs:
  - The file is missing from the list in `/context`.
  - The agent follows the rule when you start in one folder, but not when you start in another.
  - The main session follows the rule, and a subagent does not.
  - You added the rule during this session.
mechanism: |
  When a session starts, Claude Code loads your personal CLAUDE.md, and any CLAUDE.md in or above the folder where you start it.
  Other files load later, or never. Find where your rule is in this table.

  | Where the rule is | Why it is missing |
  |---|---|
  | Newly added to the root or personal CLAUDE.md | The edit loads at the next compaction, `/clear` or restart |
  | In a subfolder's CLAUDE.md, or a rule with `paths` | It waits until the agent touches a matching file. A bad pattern, such as `./src/**`, never matches |
  | In AGENTS.md | By default, a CLAUDE.md or CLAUDE.local.md in or above the start folder hides it. Versions before 2.1.277 never read it |
  | In an import | The path is in quotes or backticks, or the import is more than four files deep |
  | Imported or linked from outside the start folder | It needs your approval. If you start in a subfolder, so do the root CLAUDE.md's imports from the rest of the project |
  | In a file over 4 MiB | The file is skipped |
  | In an HTML comment | Block comments are removed |
  | In an excluded or added folder | `claudeMdExcludes` skips it, and `--add-dir` loads no instruction files by default |
  | In auto memory | Only the first 200 lines or 25KB of MEMORY.md load. If you rename or move the project, its memory stays under the old name |
  | In a skill | Only the description loads until the skill is used, and with many skills even that can be dropped. A compaction keeps a used skill's first 5,000 tokens |
  | Printed by a hook | Only a few hook events pass plain output on to the model, and only up to 10,000 characters |
  | Needed by a subagent | The Explore and Plan subagents skip CLAUDE.md. Only a fork, which is a copy of your session, gets your chat |
  | Needed by a program built on the Agent SDK | If the program sets `settingSources`, the list must include `project` for the project's CLAUDE.md to load |
claims:
  - text: Files in and above the start folder load with the session. Nested files and path rules wait for a matching file, and an invalid pattern matches nothing.
    label: documented
    sources: [memory]
  - text: An edit to the root or personal CLAUDE.md loads only after a compaction, `/clear` or a restart.
    label: documented
    sources: [prompt-caching]
  - text: AGENTS.md is read by default only when no CLAUDE.md or CLAUDE.local.md exists in or above the start folder.
    label: documented
    sources: [memory]
    since: 2.1.277
  - text: Quoted imports, imports in code, imports five files deep, declined imports, block comments, excluded files and files over 4 MiB do not load. Nor do files in added folders, by default.
    label: documented
    sources: [memory]
  - text: A skill's body loads when it is used, and its first 5,000 tokens return after a compaction. Hook output is capped at 10,000 characters, and most events send plain output only to the debug log.
    label: documented
    sources: [skills, hooks]
  - text: Only the first 200 lines or 25KB of MEMORY.md load.
    label: documented
    sources: [auto-memory]
  - text: The list of skills gets 1% of the context window. Beyond that, the least-used skills keep their name and lose their description.
    label: documented
    sources: [settings-reference]
  - text: The Agent SDK loads the project's CLAUDE.md unless `settingSources` is set without `project`.
    label: documented
    sources: [sdk-settings]
  - text: Explore and Plan skip CLAUDE.md. Subagents other than forks do not get the conversation.
    label: documented
    sources: [subagents]
check:
  text: Ask the agent which instruction files it was given, and see whether yours is among them.
  note: "`/context all` is better proof, because it lists the files that loaded under Memory files. It may leave out a rule that loaded later in the session. `/memory` is no proof, because it even lists files that do not exist."
  prompt: loaded-files
  portable: true
  sources: [commands, memory]
recover:
  - text: Have the agent read the file now, and list the work that went against it.
    prompt: load-rule
    portable: true
  - text: To see why the file did not load, [examine your instruction files](/examine/) or run `diagnoser audit`.
    gathers: files
  - text: Run this in your project to print what Codex gives the model, and search the output for your rule.
    agents: [codex]
    code: codex debug prompt-input
    language: bash
    sources: [codex-help]
  - text: If a subagent broke the rule, have the rule put in the prompt that the subagent gets. The Explore and Plan subagents never get CLAUDE.md.
    prompt: delegate-step
    when: {reach: [subagents]}
    sources: [subagents]
  - text: If you started in the wrong folder, or have just edited the file, start a new session from the project's root.
    portable: true
    routes:
      ide: Open the project's root as the workspace first.
      web: Commit and push the file first. Files in your home folder do not reach the web.
    sources: [memory, cloud-environments]
  - text: If saved memory vanished when you renamed or moved the project, it is still under the old name in `~/.claude/projects/`. Copy the files in that `memory` folder to the one under the new name.
    since: 2.1.59
    not_on:
      web: Auto memory stays on your computer, so only committed files reach the web.
    sources: [auto-memory, issue-61349]
prevent:
  - text: Give each rule file in `.cursor/rules/` the ending `.mdc`, because Cursor ignores a `.md` file there. For a rule that must always hold, put `alwaysApply` in its front matter and set it to `true`.
    agents: [cursor]
    sources: [cursor-rules]
  - text: Put a rule that must always hold near the top of the root AGENTS.md. Codex reads only the first 32 KiB of your instruction files, unless you raise `project_doc_max_bytes`.
    agents: [codex]
    sources: [codex-agents-md]
  - text: Write a rule that must always hold directly in the CLAUDE.md at the root of your project. That file loads in every session.
    portable: true
    sources: [memory]
  - text: Whenever you ask for a subagent, tell the agent to put your rule in that subagent's prompt. A subagent does not see your chat.
    when: {reach: [subagents]}
    sources: [subagents]
  - text: If your rules are in AGENTS.md and you also have a CLAUDE.md, import AGENTS.md with this line. A sentence that only asks the agent to read the file does not load it.
    note: Until the import loads, paste “Read AGENTS.md and follow it.”
    code: |
      @AGENTS.md
    language: markdown
    file: CLAUDE.md
    takes_effect: after the next compaction, `/clear` or restart
    routes:
      windows: Use this import, not a symbolic link. Git may check a link out as a one-line text file.
    sources: [memory, prompt-caching]
    probe: agents-import
  - text: >-
      Write a path rule's pattern as `src/**` or `**/*.ts`. A pattern that starts with `./` [matched nothing in our tests](/manual/audit/#what-the-client-does-that-may-surprise-you).
      Write an import's path relative to the file that holds it, without quotes or backticks.
    sources: [memory]
  - text: If you have many skills and the agent no longer picks some of them, give their descriptions more room. This setting raises their share of the context window from 1% to 2%.
    code: |
      {
        "skillListingBudgetFraction": 0.02
      }
    language: json
    file: .claude/settings.json
    takes_effect: by the next session
    routes:
      web: Commit the file, then start a new session.
    sources: [settings-reference]
    probe: skill-budget
verify: In a new session, ask the agent to [quote the rule](/prompts/#quote-rule) without opening any file. If the rule is only for some files, have the agent read one of them first.
neighbours:
  - cause: rule-ignored
    text: The agent quotes the rule correctly without opening a file.
  - cause: compaction
    text: The agent had the rule, and lost it at a compaction.
  - cause: never-told
    text: You search your instruction files for the rule, and it is in none of them.
wrong_when: The agent can quote the rule without opening a file.
