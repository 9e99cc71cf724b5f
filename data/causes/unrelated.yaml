id: unrelated
kind: look-alike
order: 10
title: Not a context problem
tell_tale: The message is about a usage limit, sign-in, the network or a crash.
summary: Your request is not reaching the model. No prompt or instruction file will fix that, and your conversation is normally still saved.
search_terms: [quota, rate limit, login, outage]
example:
  - {who: you, text: "Carry on with step 3."}
  - {who: note, text: "The client prints “You've hit your limit · resets 2am”. A new session prints the same."}
signs:
  - The message gives a time when a limit resets.
  - The message mentions login, a key, billing or a status such as 401, 429, 500 or 529.
  - Even “hello” fails in a new session.
mechanism: |
  A usage limit and a context limit are different things. A usage limit is how much your account may use in a period.
  The context window is how much one conversation can hold. Compacting or clearing does not reset a usage limit.

  Sign-in, network and server errors each have their own entry in
  [Anthropic's error reference](https://code.claude.com/docs/en/errors). The [commonest](/messages/#usage-limit) are listed here too.
claims:
  - text: Usage limits, authentication errors, network errors and server errors are separate from a full context window, and have their own remedies.
    label: documented
    sources: [errors]
  - text: Sessions are saved as you work, and can be resumed after you exit.
    label: documented
    sources: [sessions]
check:
  text: Open a second, new session and send “hello”. If that fails too, the conversation is not the trouble.
  portable: true
recover:
  - text: Read the error message to see which problem it names. Then wait for your limit to reset, sign in again, or check your connection and the service's status page.
    portable: true
  - text: >-
      Use `/usage` for limits and `/login` for sign-in. For server errors, see [status.claude.com](https://status.claude.com).
      Look up anything else in the [error reference](https://code.claude.com/docs/en/errors).
    instead:
      web: For server errors, see [status.claude.com](https://status.claude.com). Look up anything else in the [error reference](https://code.claude.com/docs/en/errors).
    sources: [errors, commands]
  - text: If Claude Code crashes or will not start, check the installation from a terminal. Afterwards, `claude --continue` reopens your last conversation.
    code: claude doctor
    language: bash
    routes:
      ide: This needs the command-line client. Otherwise reload the window and open **Session history**.
    instead:
      web: If the page crashes, reopen the session from the sidebar.
    sources: [troubleshooting, sessions, vs-code, web]
prevent:
  - text: Have the agent keep its progress in PLAN.md, so that you can carry on easily after an interruption.
    prompt: update-work-file
    portable: true
  - text: Look at `/usage` before a long job. Start a new session for each task, because a long conversation uses up more of your limit with each request.
    instead:
      web: Start a new session for each task, because a long conversation uses up more of your limit with each request.
    sources: [costs]
verify: A short message gets a normal reply.
neighbours:
  - cause: tool-output
    text: The message says “Prompt is too long”, “Context limit reached” or “Autocompact is thrashing”.
wrong_when: Only one session fails, and the message mentions the context or the prompt's length. See [a session that no longer answers](/emergencies/#no-answer).
