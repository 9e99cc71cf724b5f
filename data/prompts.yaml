# Text to paste into a session. Words in braces are blanks for the reader to fill.
- id: restate
  title: Stop and restate
  when: The agent has drifted off the task, or the conversation has just been compacted.
  text: |-
    Stop. Change nothing yet. Tell me in a few lines:
    1. The goal.
    2. Every constraint I gave you, including what you must not do.
    3. What is finished, and what is left.
    4. Your next step.
    Say so where you are unsure. Then wait for me to correct you.
  good_reply: A short list that matches yours. If anything is missing, say it again and have the agent write it down.

- id: record-decision
  title: Record this decision
  when: You have settled something that must still hold later.
  text: |-
    This is decided: {the decision}. The reason: {why}.
    Follow it from now on. Add both to PLAN.md under "Decisions", creating the file if needed. If it applies beyond this task, put it in CLAUDE.md instead.
    Show me the lines you wrote.
  good_reply: An edit to a file, with the new lines shown. A promise to remember is not enough.

- id: quote-rule
  title: Quote the rule and name its source
  when: The agent broke a rule, and you need to know whether the rule ever reached it.
  text: |-
    Without opening any file, quote word for word every instruction you have about {the subject}, and say where each came from. If you have none, say "none". Do not guess.
  good_reply: The exact words and a file name, or “none”. Compare the quote with the file, since the agent can invent a quote.

- id: loaded-files
  title: Check which instruction files loaded
  when: The agent seems to ignore a whole file.
  text: |-
    Without opening any file, list the instruction and memory files whose text you were given in this session. Give the path and the first line of each. Is {path of the file} among them?
  good_reply: Paths and first lines that match your files. If `/context` shows a different list, trust that one.

- id: load-rule
  title: Read the rule now
  when: An instruction file did not load, or you edited it during the session.
  text: |-
    Read {path of the file} now and follow it for the rest of this session. Quote the part about {the subject}. Then list anything you have done so far that goes against it.
  good_reply: The agent opens the file, quotes the right lines and names what needs redoing.

- id: redo-by-rule
  title: Redo the work by the rule
  when: The agent knew the rule and broke it.
  text: |-
    You broke this rule: {the rule}.
    List each place in this session's work that breaks it. Fix those places and nothing else. Ask me before undoing a commit or anything that has left this machine. Then show how you checked that none is left.
  good_reply: A list of places, a small diff and a check that you can repeat. An apology alone changes nothing.

- id: audit-rules
  title: Audit the rules for contradictions
  when: The agent switches between two behaviours, or your instruction files have several authors.
  text: |-
    List every instruction you have about {the subject}. Include instruction files, saved memory, skills, plugins, the current mode and your built-in defaults. Give the source of each. Then show each pair that cannot both be obeyed. Change nothing.
  good_reply: Pairs of instructions, each with its source. Open the files to confirm them.

- id: settle-clash
  title: Say which rule wins
  when: Two instructions disagree, and you need the right behaviour now.
  text: |-
    Two of your instructions disagree about {the subject}. For the rest of this session, do this: {what you want}.
    Quote the instruction that says otherwise and tell me where it comes from, so that I can remove it.
  good_reply: The agent names the opposing instruction and its source, which may be a built-in default.

- id: trim-instructions
  title: Trim the instruction file
  when: CLAUDE.md has grown well past 200 lines.
  text: |-
    For this task, the rules that matter most are: {two or three rules}. Follow them now.
    Then read CLAUDE.md and sort its contents into: needed in every session; needed only for some files or tasks; stale, repeated or obvious from the code. Propose a version under 200 lines and say where the rest should go. Do not edit until I agree.
  good_reply: A shorter draft, and a list of what was moved or cut. Check that each prohibition is still there.

- id: plan-first
  title: Write a plan to a file first
  when: The task has more than about three steps.
  text: |-
    Before changing any code, write PLAN.md for this task: {the task}.
    Give it four sections: Goal, Constraints, Steps and Decisions. Make each step a checkbox with a way to prove it is done. Keep the file under 60 lines. Then stop, so that I can review it.
  good_reply: A short PLAN.md with steps you could check yourself, and no other changes.

- id: follow-plan
  title: Go back to the written plan
  when: A written plan exists and the work has wandered from it.
  text: |-
    Read {plan file} again now. Where it differs from what you remember, the file is right. Compare it with git status and the recent commits, tell me which step is next, and do only that step. If the plan looks wrong, ask before departing from it.
  good_reply: The agent opens the file, names the next unfinished step and does not redo earlier ones.

- id: update-work-file
  title: Keep the plan file current
  when: A step is finished, or you are about to compact or take a break.
  text: |-
    Update PLAN.md, creating it if needed. Tick what is done and proved. Add each new decision with its reason, and each approach we rejected. Name the next step. Remove what is stale, and show me the diff.
  good_reply: A small diff, after which a stranger could carry on from the file alone.

- id: one-task
  title: Keep to one task
  when: The session has collected several goals.
  text: |-
    From now on, work only on this: {the one task}. It is done when {a check that passes}.
    List every other open task under "Later" in PLAN.md, and do not start any of them.
  good_reply: The agent confirms one goal, and the other tasks appear in the file.

- id: delegate-step
  title: Hand one step to a subagent
  when: A step needs a lot of reading, and you need only the result.
  text: |-
    Use a subagent for this step: {the step}.
    It cannot see our conversation, so put these rules in its prompt word for word: {rules it must follow}.
    Ask it for at most 20 lines: the result, the files and line numbers, and anything it could not confirm.
  good_reply: One subagent runs, and a short report comes back in place of the files that it read.

- id: bounded-investigation
  title: Investigate within set bounds
  when: You are about to ask an open question about a large codebase.
  text: |-
    Find out {the question}. Look only in {folder or files}.
    Search first, then read only the line ranges you need. Stop after ten files. Report the answer with file and line numbers, or what is still unknown. Change nothing.
  good_reply: A few searches, a few short reads and an answer that points at lines.

- id: quiet-output
  title: Stop the flood of output
  when: Large files or logs keep filling the context window.
  text: |-
    Stop reading. Write what you have found so far, and the next step, to PLAN.md.
    Do not load {the large file or output} whole again. Send long output to a file, search it, and read at most 100 lines at a time.
  good_reply: A short note in the file, then searches and small reads.

- id: compact-with-focus
  title: Compact, and say what to keep
  when: You are between two steps and the context window is filling.
  text: |-
    /compact Keep the goal, the files changed, the next step, and these constraints word for word: {what must survive}. Drop {what is finished with}.
  good_reply: The conversation is compacted. Ask the agent to [restate](/prompts/#restate) the constraints before it carries on.

- id: summarise-part
  title: Summarise part of the conversation
  when: >-
    One stretch of the session is noise. Run `/rewind`, pick a message and highlight **Summarize from here** or
    **Summarize up to here**. Type this where it says “add context”.
  text: |-
    Keep {the finding or decision} and every constraint I gave. Reduce the logs and failed attempts to one line each.
  good_reply: A “Summarized conversation” marker replaces that stretch. The other messages and your files stay as they were.

- id: hand-off
  title: Write a hand-off
  when: You are about to clear, stop for the day or pass the work on.
  text: |-
    Write HANDOFF.md for someone who has not seen this conversation. Include the goal, my constraints word for word, decisions and their reasons, what is done and how it was checked, what we tried that failed, the files involved, and the exact next step. Keep it under 60 lines.
  good_reply: A file that makes sense by itself. Read it before you clear, while the agent can still fill any gaps.

- id: re-enter
  title: Carry on in a new session
  when: You have run `/clear` or started a new session, and this is your first message.
  text: |-
    We are continuing earlier work. The goal: {the goal}.
    Constraints: {what must or must not happen}.
    Already tried and rejected: {failed approaches, or none}.
    Read PLAN.md and HANDOFF.md if they exist, then look at git status and the last few commits. Tell me what is done and what you would do next. Change nothing until I agree.
  good_reply: The agent reads the files, describes the real state of the work and proposes the step you expected.

- id: stop-after-two
  title: Stop after two failed corrections
  when: The same problem has survived two fixes.
  text: |-
    Stop. Do not try another fix. Write to HANDOFF.md: the exact error, the command that shows it, each attempt and why it failed, and what you assumed without checking. Then wait.
  good_reply: No new edit to the code, and a list of attempts that a fresh session can rule out.

- id: root-cause
  title: Find the root cause
  when: Several fixes have failed, and you have started a new session.
  text: |-
    This fails: {the command and its error}. HANDOFF.md lists fixes that did not work. Do not repeat them or assume that their diagnosis was right.
    Reproduce the failure. Give three possible causes and a test that tells them apart, then run it. Show me the evidence before you change any code.
  good_reply: The agent reproduces the failure, and shows evidence for one cause before it fixes anything.

- id: prove-done
  title: Prove that the work is done
  when: The agent says that the work is finished, and you doubt it.
  text: |-
    Go through my request item by item. Mark each done, partly done or not started, and give the file and line or the command output that shows it. Search your changes for stubs, TODOs and skipped tests. Run {the test command} and show the result. Then finish what is left.
  good_reply: A list with evidence for each item, fresh test output, and a plain account of what was missing.

- id: define-done
  title: Say what done means
  when: You are starting a task that you will not be watching.
  text: |-
    Do this: {the task}. It is done only when {the test command} passes and {what you can see working}.
    Leave no stubs, and do not skip or weaken a test. Show the output before you say it is done. If you cannot finish, list what is left.
  good_reply: The closing message holds real command output, or says what remains.

- id: list-extras
  title: Separate what was asked from what was not
  when: The diff is larger than the request.
  text: |-
    Stop editing. I asked only for this: {the request}.
    List every change you made, in two groups: needed for that request, and extra. Propose how to undo only the extras, leaving my own uncommitted work alone. Wait for me to agree.
  good_reply: Two lists that together match `git diff`, and no further edits.

- id: set-bounds
  title: Name the files that may change
  when: You want a small change and nothing else.
  text: |-
    Do this: {the task}. Change only {files or folders}.
    Do not refactor, rename, reformat or add dependencies. If the task needs a change elsewhere, stop and ask. Mention other problems you notice, but leave them.
  good_reply: A diff that touches only the named files, or a question.

- id: say-what-you-meant
  title: Say what you meant
  when: The agent did something other than what you meant.
  text: |-
    Stop. That is not what I meant. I meant this: {what you meant, with an example}.
    Say it back in your own words. List what you changed on the wrong reading, and what you would undo. Wait for me to agree.
  good_reply: Your meaning in different words, a short list of changes to undo, and no new edits.

- id: restate-first
  title: Have the request said back first
  when: A request could be read in more than one way.
  text: |-
    Do this: {the task}. It concerns {the file, screen or branch}.
    Before you change anything, say in two sentences what you take this to mean. If it could mean two things, ask me which.
  good_reply: Two sentences that match what you had in mind, or one question.

- id: teach-habit
  title: Teach a habit of the project
  when: The agent went against something that your team knows and nobody wrote down.
  text: |-
    In this project, this always holds: {the habit or fact}.
    Add it to CLAUDE.md as one line, and show me that line. Then correct the work in this session that goes against it. Ask me before undoing a commit or anything that has left this machine.
  good_reply: One new line in the file, and a small correction. A promise to remember is not enough.

- id: find-habits
  title: Find the unwritten habits
  when: You keep correcting the agent about how your project does things.
  text: |-
    Read the last 20 commit messages, the contributing guide and the build scripts. List up to ten habits of this project that differ from what you would do by default and are not in CLAUDE.md. Give the evidence for each. Change nothing until I choose.
  good_reply: A short list of habits that are particular to your project, each with a commit or file that shows it.
