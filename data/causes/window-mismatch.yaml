id: window-mismatch
kind: look-alike
order: 9
title: The model's window is smaller than the client assumes
tell_tale: You use a proxy or another model, and requests fail as too long while the client still shows room.
summary: The client plans to compact at a size that your model or proxy never allows. The server refuses the request, or cuts it short, before that point.
search_terms: [proxy, gateway, local model, Ollama, LiteLLM, OpenRouter, maximum context length, never auto-compacts]
prior: 0.2
example:
  - {who: note, text: "You run the agent through a proxy. The client shows 130,000 of 200,000 tokens in use."}
  - {who: you, text: "Now add the tests."}
  - {who: note, text: "The request fails with “This model's maximum context length is 128000 tokens”. So does every later one."}
signs:
  - The error names a limit that is lower than the window that the client shows.
  - Automatic compaction never starts, or fails every time.
  - A local model fails, or ignores your instructions, from the first message.
mechanism: |
  Suppose that your server accepts 128,000 tokens, and the client assumes 200,000. At 130,000 the client shows a third of the
  window as free, and sees no reason to compact. The server refuses the request. `/compact` may fail too, because it sends
  the same conversation.

  The client goes by the model's name, and guesses when it does not know the name. A local server may also run a model with a
  much smaller window than that model supports. The client's own instructions and tools can fill such a window before you type.
claims:
  - text: Behind a gateway, Claude Code can assume a window that differs from the real one. `CLAUDE_CODE_MAX_CONTEXT_TOKENS` corrects it for a model name that Claude Code does not recognise.
    label: documented
    sources: [model-config]
  - text: Claude Code compacts after a too-long error only if it recognises the wording, and a gateway may reword the error.
    label: documented
    sources: [model-config]
  - text: Ollama's default window is 4,000 tokens or so with less than 24 GiB of video memory. Its makers advise at least 64,000 for coding tools.
    label: documented
    sources: [ollama-context]
check:
  text: Compare the window size that your client shows with the limit in the error or in your server's settings. If the server's limit is lower, this is the cause.
  portable: true
recover:
  - text: Quit, and start again with this command, changing 128000 to your server's limit. If the conversation is already over that limit, [go back a few turns or start afresh](/emergencies/#no-answer).
    note: This variable does not apply to a model with a Claude name.
    code: CLAUDE_CODE_MAX_CONTEXT_TOKENS=128000 claude --continue
    language: bash
    since: 2.1.193
    instead:
      windows: Quit, and run `$env:CLAUDE_CODE_MAX_CONTEXT_TOKENS = "128000"; claude --continue` in PowerShell, changing 128000 to your server's limit. If the conversation is already over that limit, [go back a few turns or start afresh](/emergencies/#no-answer).
      ide: Set `CLAUDE_CODE_MAX_CONTEXT_TOKENS` to your server's limit under `env` in `.claude/settings.json`, and reload the window. If the conversation is already over that limit, [go back a few turns or start afresh](/emergencies/#no-answer).
    not_on:
      web: You do not start the client yourself here.
    sources: [model-config, env-vars]
  - text: Start a new session, and run `/compact` yourself before the conversation reaches your server's limit. If your client has a setting for the model's window, set it to that limit.
    note: To carry on in the new session, use [this prompt](/prompts/#re-enter).
    portable: true
  - text: If your model has a Claude name, set the size at which Claude Code compacts. Change 128000 to your server's limit, but not to less than 100000.
    code: CLAUDE_CODE_AUTO_COMPACT_WINDOW=128000 claude --continue
    language: bash
    instead:
      windows: If your model has a Claude name, quit and run `$env:CLAUDE_CODE_AUTO_COMPACT_WINDOW = "128000"` in PowerShell, then `claude --continue`. Use your server's limit, but not less than 100000.
      ide: If your model has a Claude name, set `CLAUDE_CODE_AUTO_COMPACT_WINDOW` under `env` in `.claude/settings.json`, and reload the window. Use your server's limit, but not less than 100000.
    not_on:
      web: You do not start the client yourself here.
    sources: [model-config, env-vars]
prevent:
  - text: Declare the real window in your settings, so that every session compacts in time. Change 128000 to your server's limit.
    code: |
      {
        "env": {
          "CLAUDE_CODE_MAX_CONTEXT_TOKENS": "128000"
        }
      }
    language: json
    file: .claude/settings.json
    takes_effect: when you restart
    since: 2.1.193
    sources: [model-config, settings]
  - text: Keep the window size in your client's settings the same as your server's limit. If you run the model yourself, give the server a window of at least 64,000 tokens.
    portable: true
    sources: [ollama-context]
  - text: If you use Ollama, start it with a larger window. This needs more memory than its default.
    code: OLLAMA_CONTEXT_LENGTH=64000 ollama serve
    language: bash
    portable: true
    instead:
      windows: If you use Ollama, move the context length slider in its settings to 64,000 or more. This needs more memory than its default.
    not_on:
      web: A session on the web does not use a model on your computer.
    sources: [ollama-context]
verify: A long session now compacts before any request is refused. `/context` shows the same window as your server.
neighbours:
  - cause: tool-output
    text: The client also shows the window as full, and it filled just after a large file or result.
  - cause: long-instructions
    text: The window is the size that you expect, and instruction files or tools take much of it at the start.
  - cause: unrelated
    text: The error is about a key, a quota or the network, and says nothing about length.
wrong_when: You use the vendor's own service and models with no proxy, or the limit in the error is the same as the window that the client shows.
