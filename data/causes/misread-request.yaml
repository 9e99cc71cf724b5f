id: misread-request
kind: look-alike
order: 7
title: The agent misread your request
tell_tale: The agent did something near to what you asked, but not what you meant.
summary: The agent still had your request, and took it to mean something else. Nothing was lost from its context.
search_terms: [misunderstood me, not what I asked for, wrong file, did the wrong thing]
example:
  - {who: you, text: "Fix the login test."}
  - {who: note, text: "You mean the browser test that failed a minute ago. The project also has a unit test for login, and the agent finds that one first."}
  - {who: agent, text: "I tidied up the login unit test, and it passes."}
  - {who: you, text: "No, I meant the other one."}
signs:
  - You catch yourself typing “No, I meant the other one.”
  - The agent changed the wrong file, branch or screen, and did that work well.
  - You asked a question, and the agent answered a different one.
mechanism: |
  You know what is on your screen and in your head, and the agent has only your words. Where they can be read in two ways, it
  usually picks one and does not ask. Sometimes it misreads words that were clear.

  The wrong attempt then stays in the conversation, where it can mislead the next one. So if one correction does not work,
  go back and ask again in better words.
claims:
  - text: Anthropic advises naming the files involved and pointing to an example, because precise requests need fewer corrections.
    label: documented
    sources: [best-practices]
  - text: Rewinding removes the later turns from the conversation. It undoes the agent's file edits, but not changes made by shell commands.
    label: documented
    sources: [checkpointing, prompt-caching]
  - text: In simulated chats, models often made an early assumption about an incomplete request, and then kept building on it.
    label: observed
    sources: [multi-turn-study]
check:
  text: Ask the agent “What did I ask for, and what did you take it to mean?” If it has your words right and your meaning wrong, it misread you.
  portable: true
recover:
  - text: Say what you meant, and have the agent say it back before it changes anything else.
    prompt: say-what-you-meant
    portable: true
  - text: >-
      If the agent gets it wrong again, stop correcting it. Run this, pick your original request and choose **Restore code and
      conversation**. Then send the request again with the missing detail. Changes made by shell commands are not undone.
    code: /rewind
    instead:
      ide: >-
        If the agent gets it wrong again, hover over your request, click the rewind button and choose **Fork conversation and
        rewind code**. Then send the request again with the missing detail. Changes made by shell commands are not undone.
      web: If the agent gets it wrong again, stop correcting it. Start a new session, and send the request again with the missing detail.
    sources: [checkpointing, vs-code]
prevent:
  - text: Name the file or give an example, and have the agent restate the request before it starts.
    prompt: restate-first
    portable: true
    sources: [best-practices]
  - text: For a larger change, use plan mode. You then read what the agent understood before it edits anything.
    code: /plan
    since: 2.1.0
    instead:
      ide: For a larger change, choose Plan from the mode indicator in the prompt box. You then read what the agent understood before it edits anything.
      web: For a larger change, choose Plan from the mode menu. You then read what the agent understood before it edits anything.
    sources: [permission-modes, changelog]
verify: The agent's restatement names the file and the result that you had in mind, and its next change matches.
neighbours:
  - cause: never-told
    text: The agent did what you asked, but went against a habit of your project that nobody had mentioned.
  - cause: scope-creep
    text: The agent did what you asked, and other things as well.
  - cause: stops-early
    text: The agent understood the request, and did only part of it.
wrong_when: >-
  The agent cannot tell you what you asked for. Then it no longer has the request, so look for a
  [compaction](/causes/compaction/) between your message and its work.
