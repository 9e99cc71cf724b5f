id: rule-ignored
kind: look-alike
order: 3
title: The agent knows the rule and breaks it
tell_tale: The agent can quote the very rule that it just broke.
summary: The agent still had your rule. A written rule is only advice to the model, while permissions, hooks and tests are enforced.
search_terms: [ignores CLAUDE.md, ignoring instructions, disobeys, not following rules]
example:
  - {who: note, text: "CLAUDE.md says “Never push.”"}
  - {who: agent, text: "The tests pass, so I committed and pushed."}
  - {who: you, text: "What do your instructions say about pushing?"}
  - {who: agent, text: "They say “Never push.” I am sorry, I should not have done that."}
signs:
  - The agent apologises, quotes the rule, and later does the same thing again.
  - The agent breaks the rule even in short sessions, and with short instruction files.
  - Writing the rule more forcefully has not helped.
mechanism: |
  Claude Code gives your instruction files to the model as text. It does not check the model's actions against them.
  Permission rules and hooks are different: Claude Code applies them whatever the model decides.

  So turn a rule that must hold into something that a program can check. Some rules, such as “keep it simple”, cannot be
  enforced. Make those concrete, and review the result.

  Writing a rule in capitals does not enforce it. Stressing one line may help, but stressing many lines does not.
claims:
  - text: The model reads instruction files, and Claude Code does not enforce them. Specific instructions are followed more reliably than vague ones.
    label: documented
    sources: [memory]
  - text: Claude Code enforces deny rules in every permission mode, and a PreToolUse hook can block a tool call.
    label: documented
    sources: [permission-modes, permissions, hooks]
  - text: The project's `.claude/settings.json` applies only to sessions started in the folder that holds `.claude`, not in a subfolder.
    label: documented
    sources: [large-codebases]
  - text: Anthropic suggests emphasis for a single skipped instruction, and warns that emphasis stops working when many lines have it.
    label: documented
    sources: [best-practices]
  - text: Users report loaded rules being broken, including ones written as warnings in capitals.
    label: observed
    sources: [report-rule-broken, report-capitals]
check:
  text: Ask the agent to quote the rule. If it can do so without opening a file, and no other instruction says the opposite, this is the cause.
  prompt: quote-rule
  portable: true
recover:
  - text: Have the agent repair the work that breaks the rule. An apology changes nothing.
    prompt: redo-by-rule
    portable: true
  - text: Review each change yourself until the rule is enforced.
    portable: true
prevent:
  - text: Block the command or the path with a deny rule, which Claude Code enforces whatever the model decides. Replace these examples with your own.
    note: A deny rule catches the usual forms of a command, but not a script that does the same thing. It applies only to sessions that start in the folder that holds `.claude`.
    code: |
      {
        "permissions": {
          "deny": [
            "Bash(git push *)",
            "PowerShell(git push *)",
            "Edit(/migrations/**)"
          ]
        }
      }
    language: json
    file: .claude/settings.json
    id: deny-rule
    takes_effect: when you save
    routes:
      web: Commit the file, then start a new session.
    sources: [permissions, settings]
    probe: deny-rule
  - text: To have the deny rules written for you, run this in your project. [It finds the prohibition](/manual/fix/) that was broken in your last session, and asks before it changes your settings.
    code: diagnoser fix --enforce
    language: bash
    not_on:
      web: This needs a transcript on your computer, so it cannot work here.
  - text: Block the command with a Codex rule, which Codex enforces whatever the model decides. Replace `git push` with the command that you forbid.
    note: The rule matches the first words of a command, so `git -C . push` gets past it. `codex execpolicy check` tests a command against the file.
    agents: [codex]
    code: |
      prefix_rule(pattern = ["git", "push"], decision = "forbidden")
    language: python
    file: ~/.codex/rules/default.rules
    takes_effect: when you restart Codex
    sources: [codex-rules]
  - text: Block the command with a policy, which Gemini CLI enforces whatever the model decides. Replace `git push` with the command that you forbid.
    agents: [gemini-cli]
    code: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "git push"
      decision = "deny"
      priority = 100
    language: toml
    file: ~/.gemini/policies/my-rules.toml
    takes_effect: by the next time that you start Gemini CLI
    sources: [gemini-policies]
  - text: Start Copilot CLI with the command denied, each time that you start it. Replace `git push` with the command that you forbid.
    agents: [copilot-cli]
    code: copilot --deny-tool='shell(git push)'
    language: bash
    sources: [copilot-tools]
  - text: Block the command with a permission rule, written here for OpenCode 2. Replace `git push` with the command that you forbid.
    note: OpenCode 1 calls the key `permission` and the action `bash`.
    agents: [opencode]
    code: |
      {
        "permissions": [
          { "action": "shell", "resource": "git push *", "effect": "deny" }
        ]
      }
    language: jsonc
    file: opencode.jsonc
    takes_effect: by the next time that you start OpenCode
    sources: [opencode-permissions]
  - text: Have a program enforce the rule. Make a forbidden command need your approval in the agent's settings, and turn a rule about code into a lint rule or a test.
    note: Run that lint rule or test before each commit, and in CI.
    portable: true
  - text: To block an action and tell the agent what to do instead, use a PreToolUse hook. This one refuses any shell command that mentions `--no-verify`.
    code: |
      {
        "hooks": {
          "PreToolUse": [{
            "matcher": "Bash|PowerShell",
            "hooks": [{
              "type": "command",
              "command": "if grep -q -e --no-verify; then echo 'Fix the failing check. Do not skip it.' >&2; exit 2; fi"
            }]
          }]
        }
      }
    language: json
    file: .claude/settings.json
    takes_effect: when you save. Restart if `/hooks` does not list it
    routes:
      windows: This needs Git Bash. Without it, use a deny rule.
      web: Commit the file, then start a new session.
    sources: [hooks, settings]
    probe: block-hook
  - text: If no program can check the rule, put it in a short RULES.md and merge this hook into your settings. The hook repeats that file with every message that you send.
    note: The agent can still break the rule, and each repeat takes room. Keep the file to a few lines.
    code: |
      {
        "hooks": {
          "UserPromptSubmit": [{
            "hooks": [{
              "type": "command",
              "command": "cat \"${CLAUDE_PROJECT_DIR}/RULES.md\""
            }]
          }]
        }
      }
    language: json
    file: .claude/settings.json
    takes_effect: at your next message. Restart if `/hooks` does not list it
    routes:
      windows: This runs in Git Bash, and in PowerShell from 2.1.198.
      web: Commit both files, then start a new session.
    sources: [hooks]
    probe: repeat-rules
  - text: >-
      Reword a vague rule as an action that you could check. “Run `npm test` before each commit” works better than “test your changes”.
      Paste the new wording into the chat as well, since the session still holds the old one.
    portable: true
    sources: [memory]
verify: Ask for a harmless form of the forbidden action, such as `git push --dry-run`. You should see the call blocked. If the agent only declines to try, you have not tested the block.
neighbours:
  - cause: rule-not-loaded
    text: The agent has to open the file before it can quote the rule.
  - cause: conflicting-rules
    text: The agent can also quote an instruction that says the opposite.
  - cause: long-instructions
    text: The agent misses many different rules, and your files run to many hundreds of lines.
wrong_when: The agent read the file only after you complained, or its quote does not match the file. Then it may never have had the rule.
