# Written by `diagnoser lab`. Do not edit it: run the lab again.
version: 2.1.303
date: '2026-12-29'
parts:
- id: validate
  text: '`claude plugin validate` passes'
  passed: {seen: 3, runs: 3}
- id: one-line
  text: It adds at most one line to an ordinary request
  passed: {seen: 3, runs: 3}
- id: why
  text: '`why` quotes your earlier words, with no request'
  passed: {seen: 3, runs: 3}
- id: why-full
  text: '`why` answers with the window full'
  passed: {seen: 3, runs: 3}
- id: pin
  text: '`pin` makes no request, and the agent gets the rule with your next message'
  passed: {seen: 3, runs: 3}
- id: manual
  text: A pin comes back after each of three manual compactions
  passed: {seen: 3, runs: 3}
- id: automatic
  text: A pin comes back after each of three automatic compactions
  passed: {seen: 3, runs: 3}
- id: worktree
  text: In a worktree, a pin and that worktree's plan come back
  passed: {seen: 3, runs: 3}
- id: drop
  text: A dropped rule does not come back
  passed: {seen: 3, runs: 3}
- id: summariser
  text: The summariser is asked to keep your rules
  passed: {seen: 3, runs: 3}
- id: notice
  text: You are told what came back
  passed: {seen: 3, runs: 3}
- id: once
  text: With the guard's hook too, a rule comes back once
  passed: {seen: 3, runs: 3}
- id: keep
  text: A rule that `keep` wrote loads in a new session
  passed: {seen: 3, runs: 3}
- id: review
  text: '`review` drops an invented quote and a wrong line, and traces the rest'
  passed: {seen: 3, runs: 3}
- id: clone
  text: A colleague's clone has the commands by its second session
  passed: {seen: 3, runs: 3}
