id: rule-not-loaded
kind: look-alike
order: 2
title: The rule never loaded
tell_tale: It cannot quote the rule, or only a subagent or one folder misbehaves.
summary: The rule is in a file, but the file did not reach this session or subagent. Rewording it will not help.
search_terms: [ignores CLAUDE.md, not reading AGENTS.md, subagent ignoring rules]
signs:
  - The file is missing from the list in `/context`.
  - The rule holds when you start in one folder and not in another.
  - The main session obeys and a subagent does not.
  - You added the rule during this session.
mechanism: |
  Claude Code first loads your personal CLAUDE.md, and any in the folder where you start it or above that. Other files load late, or never.

  | The rule is | Why it is missing |
  |---|---|
  | Newly added to the root or personal CLAUDE.md | The edit loads at the next compaction, `/clear` or restart |
  | In a subfolder's CLAUDE.md, or a rule with `paths` | It waits until the agent touches a matching file. A bad pattern, such as `./src/**`, never matches |
  | In AGENTS.md | By default, a CLAUDE.md or CLAUDE.local.md in or above the start folder hides it. Before 2.1.277 it was not read |
  | In an import | The path is quoted, in backticks or over four hops deep |
  | Imported or linked from outside the start folder | It needs your approval. If you start in a subfolder, so do the root CLAUDE.md's imports from the rest of the project |
  | In a file over 4 MiB | The file is skipped |
  | In an HTML comment | Block comments are removed |
  | In an excluded or added folder | `claudeMdExcludes` skips it, and `--add-dir` loads no instruction files by default |
  | In auto memory | Only the first 200 lines or 25KB of MEMORY.md load |
  | In a skill | Only its description loads until it is used. A compaction keeps its first 5,000 tokens |
  | Printed by a hook | Only a few events pass plain output on, and only up to 10,000 characters |
  | Needed by a subagent | Explore and Plan skip CLAUDE.md. Only a fork gets your chat |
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
  - text: Quoted imports, imports in code, a fifth hop, declined imports, block comments, excluded files and files over 4 MiB do not load. Nor do files in added folders, by default.
    label: documented
    sources: [memory]
  - text: A skill's body loads when it is used, and its first 5,000 tokens return after a compaction. Hook output is capped at 10,000 characters, and most events send plain output only to the debug log.
    label: documented
    sources: [skills, hooks]
  - text: Only the first 200 lines or 25KB of MEMORY.md load.
    label: documented
    sources: [auto-memory]
  - text: Explore and Plan skip CLAUDE.md. Subagents other than forks do not get the conversation.
    label: documented
    sources: [subagents]
check:
  text: >-
    Run `/context all` and look for the file under Memory files. Then ask the agent. `/memory` is no proof, since it even
    lists files that do not exist.
  prompt: loaded-files
  sources: [commands, memory]
recover:
  - text: Have it read the file now.
    prompt: load-rule
    portable: true
  - text: To see why the file did not load, [examine your instruction files](/examine/) or run `diagnoser audit`.
    gathers: files
  - text: If a subagent broke the rule, put the rule in the delegating prompt. Explore and Plan never get CLAUDE.md.
    prompt: delegate-step
    sources: [subagents]
  - text: If you started in the wrong folder or have just edited the file, restart from the project's root.
    portable: true
    routes:
      ide: Open the project's root as the workspace, then start a new conversation.
      web: Commit and push the file, then start a new session. Files in your home folder do not reach the web.
    sources: [memory, cloud-environments]
prevent:
  - text: Put a rule that must always hold in the root CLAUDE.md, as plain text.
    portable: true
    sources: [memory]
  - text: >-
      If your rules are in AGENTS.md and you also have a CLAUDE.md, import it there. A sentence that asks the agent to read it loads nothing. Until the import
      loads, paste “Read AGENTS.md and follow it.”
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
      Write a path rule's pattern as `src/**` or `**/*.ts`. One that starts with `./` [matched nothing in our tests](/manual/audit/#what-the-client-does-that-may-surprise-you).
      Write an import's path relative to the file that holds it, without quotes or backticks.
    sources: [memory]
verify: In a new session, ask it to [quote the rule](/prompts/#quote-rule) without opening any file. For a path rule, have it read a matching file first.
neighbours:
  - cause: rule-ignored
    text: It quotes the rule correctly without opening a file.
  - cause: compaction
    text: It had the rule, and lost it at a compaction.
  - cause: never-told
    text: You search your instruction files for the rule, and it is in none of them.
wrong_when: It can quote the rule without opening a file. A rule that loads late may be missing from `/context` even though it has loaded.
