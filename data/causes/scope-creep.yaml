id: scope-creep
kind: look-alike
order: 6
title: It does more than you asked
tell_tale: The diff holds changes that nobody asked for.
summary: It still knows the task, and has added to it. Nothing marked where the task ends.
search_terms: [unwanted changes, over-engineering, refactors without asking]
signs:
  - A one-line fix arrives with a refactor.
  - New files, dependencies or features appear.
  - You asked a question and it began editing.
mechanism: |
  A request usually says what to change and not what to leave alone, so the model decides where the task ends. In a mode
  that accepts edits automatically, you are not asked about each file.

  Name the files that it may change, and it need not guess. Plan mode holds edits until you approve a plan. Ask and deny rules
  guard particular paths.
claims:
  - text: Anthropic advises naming the files involved and stating what is out of scope.
    label: documented
    sources: [best-practices]
  - text: Accept-edits mode runs file edits without asking. Plan mode blocks edits until you approve a plan, unless the session can bypass permissions.
    label: documented
    sources: [permission-modes, settings-reference]
  - text: Ask rules prompt even in modes that would approve the action, and deny rules block it. Neither sees inside a script that writes files itself.
    label: documented
    sources: [permissions, settings-reference]
check:
  text: List the changed files. If your request was met and other things changed too, it did not lose track.
  code: git status --short
  language: bash
  portable: true
recover:
  - text: Stop it, and separate the extras from the request.
    prompt: list-extras
    portable: true
  - text: Stage only the changes that you want. If it overwrote your own work, see [damaged files](/emergencies/#damaged-files).
    code: git add --patch
    language: bash
    portable: true
prevent:
  - text: Say in the request which files it may change.
    prompt: set-bounds
    portable: true
    sources: [best-practices]
  - text: Use plan mode, and strike out the extras before you approve.
    code: /plan
    routes:
      ide: Choose Plan from the mode indicator in the prompt box.
      web: Choose Plan from the mode menu.
    sources: [permission-modes]
  - text: Make it ask before editing some paths, and forbid others. Change these examples to yours.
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
    text: You did set a limit in chat, and it no longer recalls it.
  - cause: rule-ignored
    text: A written rule forbids the change, and it can quote that rule.
  - cause: misread-request
    text: The agent made the other change in place of the one that you asked for, and not as well as it.
wrong_when: The extra changes were needed to make yours work, or a formatter or hook made them.
