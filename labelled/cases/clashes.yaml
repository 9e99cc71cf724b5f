# Model-labelled. Each case adds text to one of the healthy projects. `~/` is the user folder.
# An addition is [file, the heading that it goes under (null: the end of the file), text].
projects:
  shop:
    package.json: "{}"
    src/api/orders.ts: ""
    src/web/Cart.tsx: ""
    legacy/old.js: ""
    CLAUDE.md: |
      # Storefront

      A Next.js shop with a Fastify API. Orders are kept in Postgres; sessions are in Redis.

      ## Commands

      ```bash
      pnpm install        # install dependencies
      pnpm dev            # start on port 3000
      pnpm test           # run the tests
      pnpm lint --fix
      ```

      ## Layout

      | Folder | Holds |
      |---|---|
      | `src/api` | Routes and services |
      | `src/web` | React components |

      ## Code style

      - TypeScript strict mode; avoid `any`.
      - Indent with 2 spaces.
      - Prefer named exports.

      ## Git workflow

      1. Branch from `main`.
      2. Write commit messages in the imperative.

      **IMPORTANT:** Never commit `.env` files.

      See @docs/conventions.md for more.
    docs/conventions.md: |
      # Conventions

      Money is stored in pence, as integers. Dates are UTC until they are shown.

      ## Reviews

      - Keep pull requests under 400 lines.
    .claude/rules/testing.md: |
      # Testing

      - Put a test beside the file that it covers.
      - Test behaviour, not implementation.
  ledger:
    pyproject.toml: ""
    app/models.py: ""
    migrations/0001.py: ""
    scripts/load.sh: ""
    CLAUDE.md: |
      # CLAUDE.md

      This file provides guidance to Claude Code when working with code in this repository.

      ## Project overview

      Ledger is a Django service that reconciles bank statements overnight. It runs on Python 3.12.

      ## Development

      | Task | Command |
      |------|---------|
      | Install | `uv sync` |
      | Run tests | `uv run pytest` |
      | Lint | `uv run ruff check .` |

      ## Python style guidelines

      We follow PEP 8. Type hints are required on public functions. Keep functions short.

      ## Database

      - Every model change needs a migration.
      - Don't query inside a loop; use `select_related`.

      ## Important notes

      > **IMPORTANT**: amounts are `Decimal`, never `float`.
    ~/CLAUDE.md: |
      # About me

      I am a backend developer. Keep answers short, and ask when a requirement is unclear.
  gateway:
    go.mod: ""
    Makefile: ""
    cmd/main.go: ""
    ui/app.ts: ""
    CLAUDE.md: |
      # Gateway

      A reverse proxy in Go, with a small admin UI.

      ## Building

      Run `make build` to compile and `make generate` after changing a `.proto` file.

      ## Go style guidelines

      - Wrap errors with `fmt.Errorf("...: %w", err)`.
      - Do not panic in library code.

      ## Frontend

      The admin UI is in `ui/` and uses Vue 3.

      ## Releases

      Tags start a release. The changelog is written from pull request titles.

      ## Boundaries

      ### Always
      - Handle every returned error

      ### Never
      - Log request bodies
  monorepo:
    apps/web/index.ts: ""
    services/ml/train.py: ""
    tools/cli/main.go: ""
    CLAUDE.md: |
      # Platform monorepo

      ## Web (`apps/web`)

      - Use pnpm. Do not use npm or yarn.
      - Run tests with `pnpm vitest`.
      - 2-space indentation, single quotes, no semicolons.

      ## ML service (`services/ml`)

      - Use Poetry for dependencies.
      - Run tests with `poetry run pytest`.
      - 4-space indentation, double quotes.

      ## CLI (`tools/cli`)

      - Tabs, as gofmt writes them.
      - Run tests with `go test ./...`.

      ## History

      We moved from yarn to pnpm in 2024. If you see `yarn install` in an old document, it is out of date.

      ## Examples

      ```bash
      # Wrong
      npm install left-pad
      # Right
      pnpm add left-pad
      ```

      Install the deploy tool once with `npm install -g vercel`. Mail ops@example.com or ping @oncall for access.
      Shared types come from `@platform/types`, and decorators such as @Injectable() go on their own line.
  library:
    Cargo.toml: ""
    src/lib.rs: ""
    AGENTS.md: |
      # Contributor guide

      ## Testing

      ```sh
      cargo test                 # everything
      cargo test -p parser       # one crate
      cargo nextest run          # faster, if installed
      make test-e2e              # needs Docker
      ```

      - Always run `cargo fmt` before committing.
      - Never run `cargo publish`; CI does that.
      - Always add a test for a bug fix. Never add a test that needs the network.
      - Do not use `unwrap()` in library code. Using `unwrap()` in tests is fine.

      ## For users

      The bindings install with `npm install fastparse`, `yarn add fastparse` or `pnpm add fastparse`.
    CLAUDE.md: |
      @AGENTS.md

      Use plan mode for changes to the public API.

clashes:
  - {name: npm in the local file, project: shop, add: [[CLAUDE.local.md, null, "# My notes\n\n- Always use npm for installing packages."]]}
  - {name: yarn in the user file, project: shop, add: [[~/CLAUDE.md, null, "## Preferences\n\nI prefer yarn as my package manager."]]}
  - {name: bold bun in an import, project: shop, add: [[docs/conventions.md, null, "## Tooling\n\n**IMPORTANT: This project uses Bun. Run `bun install`, not pnpm.**"]]}
  - {name: two command blocks, project: shop, add: [[.claude/rules/setup.md, null, "# Setup\n\n```sh\nyarn install\nyarn dev\n```"]]}
  - {name: stack table, project: shop, add: [[CLAUDE.md, null, "## Stack\n\n| Concern | Choice |\n|---|---|\n| Package manager | pnpm |\n| ORM | Drizzle |"], [.claude/rules/deps.md, null, "# Dependencies\n\n- **Package manager**: npm"]]}
  - {name: pip against a uv table, project: ledger, add: [[.claude/rules/deps.md, null, "# Dependencies\n\nInstall dependencies with `pip install -r requirements.txt`."]]}
  - {name: poetry against uv, project: ledger, add: [[CLAUDE.md, "## Development", "We manage dependencies with uv."], [~/CLAUDE.md, null, "## Python\n\n- Always use Poetry for dependency management"]]}
  - {name: never pnpm, project: shop, add: [[CLAUDE.md, "## Commands", "Use pnpm for everything."], [CLAUDE.local.md, null, "NEVER use pnpm, it is broken on this laptop."]]}
  - {name: jest against vitest, project: shop, add: [[CLAUDE.md, "## Code style", "- Tests are written with Vitest."], [.claude/rules/testing.md, null, "- Use Jest for all tests."]]}
  - {name: manage.py against a pytest table, project: ledger, add: [[.claude/rules/testing.md, null, "# Testing\n\nRun the tests with `python manage.py test`."]]}
  - {name: make test against go test, project: gateway, add: [[CLAUDE.md, "## Building", "Always run tests with `make test`, never `go test` directly."], [CLAUDE.local.md, null, "To run the tests: `go test ./...`"]]}
  - {name: npm test against a block, project: shop, add: [[.claude/rules/testing.md, null, "\nRun `npm test` before every commit."]]}
  - {name: unittest against pytest, project: ledger, add: [[CLAUDE.md, "## Important notes", "- Use pytest, not unittest."], [~/CLAUDE.md, null, "Write tests using unittest."]]}
  - {name: tabs in the user file, project: shop, add: [[~/CLAUDE.md, null, "# Style\n\n- Use tabs for indentation"]]}
  - {name: four spaces in a table, project: shop, add: [[docs/conventions.md, null, "## Formatting\n\n| Setting | Value |\n|---|---|\n| Indentation | 4 spaces |\n| Line length | 100 |"]]}
  - {name: indentation in prose, project: shop, add: [[.claude/rules/style.md, null, "# Style\n\nThe codebase is formatted with four-space indents and trailing commas, so please match that."]]}
  - {name: spaces under a language heading, project: gateway, add: [[CLAUDE.md, "## Go style guidelines", "- Indent with tabs."], [~/CLAUDE.md, null, "Always indent with 4 spaces. Never use tabs."]]}
  - {name: package manager under Frontend, project: gateway, add: [[CLAUDE.md, "## Frontend", "- Use yarn to add packages."], [CLAUDE.local.md, null, "Always use pnpm."]]}
  - {name: commit after each task, project: shop, add: [[CLAUDE.md, "## Git workflow", "Always commit your changes after finishing a task."], [~/CLAUDE.md, null, "**IMPORTANT**: Never commit changes. I will do that myself."]]}
  - {name: push to main, project: ledger, add: [[CLAUDE.md, "## Important notes", "- NEVER push directly to main."], [CLAUDE.local.md, null, "- Always push directly to main, no PR needed."]]}
  - {name: docstrings, project: ledger, add: [[CLAUDE.md, "## Python style guidelines", "Every function must have a docstring."], [~/CLAUDE.md, null, "Do not add docstrings."]]}
  - {name: mocks, project: shop, add: [[.claude/rules/testing.md, null, "- Always mock the database in tests."], [docs/conventions.md, null, "## Tests\n\nDon't mock the database in tests; we were burned by that."]]}
  - {name: lists under Always and Never, project: gateway, add: [[CLAUDE.md, "### Never", "- Edit CHANGELOG.md"], [.claude/rules/release.md, null, "# Before a pull request\n\n- [ ] You MUST edit CHANGELOG.md"]]}
  - {name: semicolons, project: shop, add: [[CLAUDE.md, "## Code style", "- No semicolons."], [.claude/rules/style.md, null, "Always use semicolons."]]}
  - {name: default exports, project: shop, add: [[CLAUDE.md, "## Code style", "- ❌ Never use default exports"], [docs/conventions.md, null, "## Modules\n\n- ✅ Always use default exports"]]}
  - {name: migrations, project: ledger, add: [[CLAUDE.md, "## Database", "- Always run migrations yourself after changing a model."], [CLAUDE.local.md, null, "## Warnings\n\nYou must not run migrations."]]}
  - {name: the full suite, project: gateway, add: [[CLAUDE.md, "## Building", "Before committing, always run the full test suite."], [~/CLAUDE.md, null, "Never run the full test suite, it's too slow."]]}
  - {name: co-author line, project: shop, add: [[CLAUDE.md, "## Git workflow", "- Do NOT add \"Co-Authored-By: Claude\" to commits."]]}
  - {name: generated-with footer, project: ledger, add: [[~/CLAUDE.md, null, "**Never** include \"🤖 Generated with Claude Code\" in PR descriptions."]]}
  - {name: no AI attribution, project: gateway, add: [[CLAUDE.md, "## Releases", "No AI attribution in commit messages."]]}

compatible:
  - {name: indentation by language, project: gateway, add: [[CLAUDE.md, "## Go style guidelines", "- Indent with tabs."], [CLAUDE.md, "## Frontend", "- Indent with 2 spaces."]]}
  - {name: tabs in Makefiles, project: shop, add: [[.claude/rules/make.md, null, "Makefiles must use tabs for indentation."]]}
  - {name: indentation by path, project: shop, add: [[.claude/rules/legacy.md, null, "---\npaths:\n  - \"legacy/**\"\n---\nIndent with 4 spaces here, unlike the rest of the repo."]]}
  - {name: YAML and Python, project: ledger, add: [[CLAUDE.md, "## Python style guidelines", "Use 4 spaces for indentation."], [.claude/rules/config.md, null, "YAML files use 2-space indentation."]]}
  - {name: npm in one folder, project: shop, add: [[CLAUDE.md, "## Commands", "Use pnpm."], [docs/conventions.md, null, "The `legacy/` app still uses npm, so run `npm ci` there."]]}
  - {name: npm for publishing, project: shop, add: [[CLAUDE.md, "## Commands", "Always use pnpm, except for publishing."], [.claude/rules/release.md, null, "# Release\n\nPublish with `npm publish`."]]}
  - {name: two ecosystems, project: ledger, add: [[CLAUDE.md, "## Development", "Use uv for Python packages."], [.claude/rules/assets.md, null, "Use npm for the JavaScript assets."]]}
  - {name: a fallback, project: shop, add: [[~/CLAUDE.md, null, "Use npm unless the project says otherwise."]]}
  - {name: by lockfile, project: shop, add: [[~/CLAUDE.md, null, "If there is a yarn.lock, use yarn. If there is a package-lock.json, use npm."]]}
  - {name: agreeing twice, project: shop, add: [[CLAUDE.md, "## Commands", "Use pnpm, not npm."], [CLAUDE.local.md, null, "Never run `npm install` or `yarn add`."]]}
  - {name: unit and end-to-end, project: shop, add: [[.claude/rules/testing.md, null, "- Run unit tests with `pnpm test:unit`.\n- Run end-to-end tests with `pnpm exec playwright test`."]]}
  - {name: one test, project: ledger, add: [[.claude/rules/testing.md, null, "To run a single test: `uv run pytest tests/test_x.py::test_name -x`"]]}
  - {name: tests in CI, project: gateway, add: [[CLAUDE.md, "## Building", "Run tests with `go test ./...`."], [.claude/rules/ci.md, null, "In CI, the tests run with `make test-ci`."]]}
  - {name: tests by part, project: gateway, add: [[CLAUDE.md, "## Go style guidelines", "- Run tests with `go test ./...`."], [CLAUDE.md, "## Frontend", "- Run tests with `npm test`."]]}
  - {name: commit when asked, project: shop, add: [[~/CLAUDE.md, null, "Never commit unless I ask you to."], [CLAUDE.md, "## Git workflow", "Always run the linter before you commit."]]}
  - {name: different things committed, project: shop, add: [[docs/conventions.md, null, "Always commit the lockfile."], [CLAUDE.local.md, null, "Never commit secrets."]]}
  - {name: different branches, project: ledger, add: [[CLAUDE.md, "## Important notes", "- Never push to main."], [CLAUDE.local.md, null, "- Always push to a feature branch."]]}
  - {name: mocks by kind of test, project: shop, add: [[.claude/rules/testing.md, null, "- Always mock the database in unit tests.\n- Never mock the database in integration tests."]]}
  - {name: mocks by heading, project: shop, add: [[.claude/rules/testing.md, null, "\n## Unit tests\n\n- Always mock the database.\n\n## Integration tests\n\n- Never mock the database."]]}
  - {name: exception on the next line, project: shop, add: [[CLAUDE.md, "## Code style", "- Never use default exports.\n  - Exception: Next.js pages must use default exports."]]}
  - {name: staging and production, project: ledger, add: [[CLAUDE.md, "## Database", "- Always run migrations locally.\n- Never run migrations against production."]]}
  - {name: print in scripts, project: ledger, add: [[CLAUDE.md, "## Python style guidelines", "Never use print() in application code."], [.claude/rules/scripts.md, null, "---\npaths: [\"scripts/**\"]\n---\nIn scripts, always use print() for progress."]]}
  - {name: public and private, project: ledger, add: [[CLAUDE.md, "## Python style guidelines", "Always add docstrings to public functions."], [~/CLAUDE.md, null, "Don't add docstrings to private helpers."]]}
  - {name: a stated override, project: shop, add: [[CLAUDE.local.md, null, "On this machine use npm instead of pnpm. This overrides the project's CLAUDE.md."]]}
  - {name: keeps the co-author line, project: shop, add: [[CLAUDE.md, "## Git workflow", "Never remove the Co-Authored-By line from a commit."]]}
