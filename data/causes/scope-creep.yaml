id: scope-creep
kind: look-alike
order: 6
title: The agent does more than you asked
tell_tale: The agent made changes that nobody asked for.
summary: The agent still knows the task, and has added work of its own. Nothing told it where the task ends.
search_terms: [unwanted changes, over-engineering, refactors without asking]
example:
  - {who: you, text: "Fix the typo in the sign-up error."}
  - {who: agent, text: "I fixed the typo. I also moved all the error messages into a new module, and added a translation library."}
  - {who: note, text: "Fourteen files have changed."}
signs:
  - You ask for a one-line fix, and get a refactor as well.
  - New files, dependencies or features appear.
  - You asked a question, and the agent began to edit files.
mechanism: |
  A request usually says what to change and not what to leave alone, so the model decides where the task ends. In a mode
  that accepts edits automatically, you are not asked about each file.

  If you name the files that the agent may change, it does not have to guess. In plan mode, it edits nothing until you
  approve a plan. Permission rules can protect particular files.
claims:
  - text: Anthropic advises naming the files involved and stating what is out of scope.
    label: documented
    sources: [best-practices]
  - text: Accept-edits mode runs file edits without asking. Plan mode blocks edits until you approve a plan, unless the session can bypass permissions.
    label: documented
    sources: [permission-modes, settings-reference]
  - text: An ask rule makes Claude Code ask you, even in a mode that would approve the action. A deny rule blocks the action. Neither can stop a script that writes files itself.
    label: documented
    sources: [permissions, settings-reference]
check:
  text: List the changed files. If the agent did what you asked and changed other things too, this is the cause.
  code: git status --short
  language: bash
  portable: true
recover:
  - text: Stop the agent, and have it separate the changes that you asked for from the extra ones.
    prompt: list-extras
    portable: true
  - text: Stage only the changes that you want. If the agent overwrote your own work, see [damaged files](/emergencies/#damaged-files).
    code: git add --patch
    language: bash
    portable: true
prevent:
  - text: Say in your request which files the agent may change, and tell it to ask before it touches any other.
    prompt: set-bounds
    portable: true
    sources: [best-practices]
  - text: Use plan mode, and remove the extra work from the plan before you approve it.
    code: /plan
    since: 2.1.0
    instead:
      ide: Choose Plan from the mode indicator in the prompt box, and remove the extra work from the plan before you approve it.
      web: Choose Plan from the mode menu, and remove the extra work from the plan before you approve it.
    sources: [permission-modes, changelog]
  - text: Make Claude Code ask you before it edits some files, and forbid it to edit others. Replace these examples with your own.
    code: |
      {
        "permissions": {
          "ask": ["Edit(/package.json)", "Edit(/.github/**)"],
          "deny": ["Edit(/vendor/**)"]
        }
      }
    language: json
    file: .claude/settings.json
    takes_effect: when you save
    routes:
      windows: Keep the forward slashes.
      web: Commit the file, then start a new session.
    sources: [permissions, settings]
    probe: path-permissions
verify: After the next request, `git status` lists only the files that you named.
neighbours:
  - cause: unwritten-decision
    text: You did set a limit in the chat, and the agent no longer recalls it.
  - cause: rule-ignored
    text: A written rule forbids the change, and the agent can quote that rule.
  - cause: misread-request
    text: The agent made a different change, and did not make the one that you asked for.
wrong_when: The extra changes were needed to make yours work, or a formatter or hook made them.
