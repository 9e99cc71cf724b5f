id: never-told
kind: look-alike
order: 8
title: The agent was never told
tell_tale: The agent went against a habit or fact of your project that is not in the chat or in any instruction file.
summary: Your team knows this, but nobody said it in this session or wrote it where the agent reads. The agent had nothing to forget, so it guessed.
search_terms: [does not know our conventions, reinvents existing helper, wrong assumption about the project]
example:
  - {who: you, text: "Open a pull request for this."}
  - {who: agent, text: "I opened it against `main`."}
  - {who: you, text: "We always open them against `develop`."}
  - {who: note, text: "Everyone on the team knows that, but it is not in any instruction file."}
signs:
  - Your correction starts with “We always” or “We never”.
  - The agent wrote its own version of a helper that the project already has.
  - You gave the same correction in another session.
mechanism: |
  The agent knows what you said in this session, what its instruction files and saved memory hold, and the code that it
  happened to read. For everything else, it does what is usual in other projects, as a new colleague would.

  A correction in the chat lasts for this session at most. One line in CLAUDE.md reaches every later session, and your
  colleagues' sessions too. The best time to write that line is when you make the correction.
claims:
  - text: Each session starts with a fresh context window. Instruction files and auto memory carry over, and the conversation does not.
    label: documented
    sources: [memory, how-it-works]
  - text: Anthropic advises adding to CLAUDE.md when the agent repeats a mistake, or when you type a correction that you also typed in the last session.
    label: documented
    sources: [memory]
check:
  text: Search your instruction files and this conversation for a word from the habit, such as the name of the branch or helper. If it is in neither, the agent was never told.
  portable: true
recover:
  - text: Tell the agent now, and have it write the habit down in the same step.
    prompt: teach-habit
    portable: true
    sources: [memory]
  - text: Look through the rest of the agent's work for the same mistake.
    code: git --no-pager diff HEAD
    language: bash
    portable: true
prevent:
  - text: Have the agent offer a line for CLAUDE.md each time you correct it. Commit the file, so that your colleagues get those lines too.
    code: |
      - When I correct you about how this project works, propose one line for CLAUDE.md that would have prevented the mistake.
    language: markdown
    file: CLAUDE.md
    takes_effect: after the next compaction, `/clear` or restart. Until then, paste the same line into the chat
    portable: true
    sources: [memory, prompt-caching]
  - text: Have the agent look for the project's other unwritten habits, and keep only those that it would get wrong.
    prompt: find-habits
    portable: true
verify: Start a new session and ask for similar work without mentioning the habit. The agent should follow it.
neighbours:
  - cause: rule-not-loaded
    text: The habit is written in an instruction file, but the agent cannot quote it.
  - cause: rule-ignored
    text: The habit is written down, and the agent can quote it.
  - cause: unwritten-decision
    text: You did say it earlier in this session, and the agent has since lost it.
  - cause: misread-request
    text: The mistake is about what this one request meant, and no lasting rule would have prevented it.
wrong_when: >-
  The habit is already in an instruction file. A second copy will not help, so ask the agent to
  [quote the rule](/prompts/#quote-rule) and find out whether the file loaded.
