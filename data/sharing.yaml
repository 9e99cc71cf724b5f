# Whom each kind of fix reaches: only you, or everyone who clones the repository.
- fix: Prompts, `/compact`, `/clear` and `/rewind`
  scope: personal
  where: They affect only your session, so there is nothing to commit.
  sources: [commands]
- fix: Your own habits and tastes
  scope: personal
  where: "Put them in `~/.claude/CLAUDE.md`, or `CLAUDE.local.md` for one project. Add `CLAUDE.local.md` to `.gitignore`."
  sources: [memory]
- fix: Auto memory
  scope: personal
  where: It stays on your computer, so a colleague's session never sees it.
  sources: [auto-memory]
- fix: A setting or hook that you are still trying
  scope: personal
  where: "Put it in `.claude/settings.local.json`. If you create it by hand, add it to `.gitignore`."
  sources: [settings]
- fix: Standing rules, and the import of PLAN.md or AGENTS.md
  scope: repository-wide
  where: "Commit them in `CLAUDE.md`."
  sources: [memory]
- fix: Path rules and skills
  scope: repository-wide
  where: "Commit them in `.claude/rules/` and `.claude/skills/`."
  sources: [memory, skills]
- fix: Ask and deny rules, commit attribution, the built-in git instructions and the room for skills
  scope: repository-wide
  where: "Commit them in `.claude/settings.json`."
  sources: [settings]
- fix: Hooks that bring back the plan, repeat rules, trim output, block a command or run the tests
  scope: repository-wide
  where: "Commit them in `.claude/settings.json`, with any script in `.claude/hooks/`. They run on every colleague's computer, so review them as code."
  sources: [hooks]
