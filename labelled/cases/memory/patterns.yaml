# Patterns for the retrieval benchmark, by name. Model-written, in the shape of common errors.
npm-peer:
  execution_stage: install
  tool_name: npm
  error_signature: 'npm ERR! code ERESOLVE unable to resolve dependency tree. Could not resolve dependency: peer react@"^17.0.0" from react-dates@21.8.0'
  expected_behavior: npm ci installs from the lockfile
  root_fix: Upgrade the package whose peer range is too old, or add an overrides entry in package.json
  tags: dependencies
port-busy:
  execution_stage: run
  tool_name: node
  error_signature: 'Error: listen EADDRINUSE: address already in use :::3000'
  expected_behavior: The dev server starts on its usual port
  root_fix: Stop the dev server left over from the last session; find it with lsof -i
  tags: dev-server
node-heap:
  execution_stage: build
  tool_name: webpack
  error_signature: 'FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory'
  expected_behavior: The production bundle builds in CI
  root_fix: Set NODE_OPTIONS=--max-old-space-size=4096 and turn off source maps for vendor code
  tags: memory, ci
esm-require:
  execution_stage: test
  tool_name: jest
  error_signature: 'Error [ERR_REQUIRE_ESM]: require() of ES Module /app/node_modules/nanoid/index.js from /app/src/ids.js not supported'
  expected_behavior: Tests load every dependency
  root_fix: Load the package with a dynamic import(), or pin its last CommonJS release
  tags: esm
ts-argument:
  execution_stage: typecheck
  tool_name: tsc
  error_signature: 'src/api/user.ts(42,17): error TS2345: Argument of type ''string | undefined'' is not assignable to parameter of type ''string'''
  expected_behavior: The strict type check passes
  root_fix: Narrow the value with a guard before the call; environment variables may be undefined
  tags: typescript
ts-declaration:
  execution_stage: typecheck
  tool_name: tsc
  error_signature: 'error TS7016: Could not find a declaration file for module ''lodash-es''. It implicitly has an ''any'' type'
  expected_behavior: Every import has types
  root_fix: Install the matching @types package as a dev dependency
  tags: typescript
jest-exit:
  execution_stage: test
  tool_name: jest
  error_signature: Jest did not exit one second after the test run has completed. There are asynchronous operations that weren't stopped
  expected_behavior: The test process ends by itself
  root_fix: Close the database pool in afterAll; --detectOpenHandles shows what is open
  tags: hang
hydration:
  execution_stage: run
  tool_name: next
  error_signature: 'Error: Hydration failed because the initial UI does not match what was rendered on the server'
  expected_behavior: The page hydrates with no warning
  root_fix: Format dates in useEffect, since the server and the browser have different time zones
  tags: react, ssr
update-depth:
  execution_stage: run
  tool_name: react
  error_signature: Maximum update depth exceeded. This can happen when a component calls setState inside useEffect
  expected_behavior: The component renders once for each change
  root_fix: Memoise the options object that is in the effect's dependency list
  tags: react, loop
cors:
  execution_stage: run
  tool_name: browser
  error_signature: 'Access to fetch at ''https://api.example.test/v1/orders'' from origin ''http://localhost:3000'' has been blocked by CORS policy: No ''Access-Control-Allow-Origin'' header is present'
  expected_behavior: The front end can call the API
  root_fix: Send API calls through the dev server's proxy
  tags: cors
playwright-browser:
  execution_stage: test
  tool_name: playwright
  error_signature: 'browserType.launch: Executable doesn''t exist at /root/.cache/ms-playwright/chromium-1091/chrome-linux/chrome'
  expected_behavior: End-to-end tests start a browser
  root_fix: Run npx playwright install --with-deps after each Playwright upgrade
  tags: e2e
playwright-strict:
  execution_stage: test
  tool_name: playwright
  error_signature: 'Error: locator.click: strict mode violation: getByRole(''button'', { name: ''Save'' }) resolved to 2 elements'
  expected_behavior: The locator matches one button
  root_fix: Scope the locator to the open dialog
  tags: e2e
watchers:
  execution_stage: run
  tool_name: vite
  error_signature: 'Error: ENOSPC: System limit for number of file watchers reached, watch ''/home/dev/app/src'''
  expected_behavior: Hot reload watches the source folder
  root_fix: Raise fs.inotify.max_user_watches and ignore the build folder
  tags: linux
pnpm-lock:
  execution_stage: install
  tool_name: pnpm
  error_signature: ERR_PNPM_OUTDATED_LOCKFILE Cannot install with "frozen-lockfile" because pnpm-lock.yaml is not up to date with package.json
  expected_behavior: CI installs exactly what is locked
  root_fix: Run pnpm install locally and commit the lockfile
  tags: ci
openssl-legacy:
  execution_stage: build
  tool_name: webpack
  error_signature: 'Error: error:0308010C:digital envelope routines::unsupported code: ''ERR_OSSL_EVP_UNSUPPORTED'''
  expected_behavior: The build works on the current Node release
  root_fix: Upgrade to webpack 5, which does not hash with MD4
  tags: node, openssl
prisma-client:
  execution_stage: run
  tool_name: prisma
  error_signature: '@prisma/client did not initialize yet. Please run "prisma generate" and try to import it again'
  expected_behavior: The client is generated before the server starts
  root_fix: Add prisma generate to the postinstall script
  tags: orm
py-module:
  execution_stage: test
  tool_name: pytest
  error_signature: 'ModuleNotFoundError: No module named ''billing'''
  expected_behavior: Tests import the package from the checkout
  root_fix: Install the project in editable mode with pip install -e .
  tags: python, imports
py-circular:
  execution_stage: run
  tool_name: python
  error_signature: 'ImportError: cannot import name ''db'' from partially initialized module ''app'' (most likely due to a circular import) (/srv/app/__init__.py)'
  expected_behavior: The application imports cleanly
  root_fix: Move the shared object into its own module, extensions.py
  tags: python, imports
pip-managed:
  execution_stage: install
  tool_name: pip
  error_signature: 'error: externally-managed-environment. This environment is externally managed'
  expected_behavior: Packages install without touching the system Python
  root_fix: Create a virtual environment with python3 -m venv .venv and install there
  tags: python
pg-config:
  execution_stage: install
  tool_name: pip
  error_signature: 'Error: pg_config executable not found. pg_config is required to build psycopg2 from source'
  expected_behavior: The Postgres driver installs
  root_fix: Install libpq-dev in the image, or depend on psycopg2-binary
  tags: python, postgres
loop-closed:
  execution_stage: test
  tool_name: pytest
  error_signature: 'RuntimeError: Event loop is closed'
  expected_behavior: Async tests share the database engine
  root_fix: Give the engine fixture and the event loop the same session scope
  tags: asyncio
fixture-missing:
  execution_stage: test
  tool_name: pytest
  error_signature: 'E fixture ''mocker'' not found. available fixtures: cache, capfd, monkeypatch'
  expected_behavior: The mocker fixture is available
  root_fix: Add pytest-mock to the dev dependencies
  tags: python
alembic-heads:
  execution_stage: migrate
  tool_name: alembic
  error_signature: 'FAILED: Multiple head revisions are present for given argument ''head''; please specify a specific target revision'
  expected_behavior: Migrations form one chain
  root_fix: Rebase, then point down_revision of your migration at the newest one on main
  tags: database
pool-limit:
  execution_stage: run
  tool_name: sqlalchemy
  error_signature: 'sqlalchemy.exc.TimeoutError: QueuePool limit of size 5 overflow 10 reached, connection timed out, timeout 30.00'
  expected_behavior: Requests get a connection at once
  root_fix: Close the session in the background task with a context manager; it leaked
  tags: database
detached:
  execution_stage: run
  tool_name: sqlalchemy
  error_signature: 'DetachedInstanceError: Parent instance <Order at 0x7f3a2c1b9d60> is not bound to a Session; lazy load operation of attribute ''items'' cannot proceed'
  expected_behavior: Related rows are readable in the serialiser
  root_fix: Load the relationship eagerly with selectinload
  tags: orm
naive-time:
  execution_stage: test
  tool_name: python
  error_signature: 'TypeError: can''t compare offset-naive and offset-aware datetimes'
  expected_behavior: Expiry times compare correctly
  root_fix: Use datetime.now(timezone.utc), never utcnow()
  tags: timezone
charmap:
  execution_stage: run
  tool_name: python
  error_signature: 'UnicodeDecodeError: ''charmap'' codec can''t decode byte 0x9d in position 1204: character maps to <undefined>'
  expected_behavior: Files read the same on Windows and Linux
  root_fix: Pass encoding="utf-8" to open()
  tags: windows, encoding
cert-verify:
  execution_stage: run
  tool_name: requests
  error_signature: 'SSLError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate (_ssl.c:1006)'
  expected_behavior: HTTPS calls work behind the company proxy
  root_fix: Point REQUESTS_CA_BUNDLE at the company's root certificate
  tags: tls, proxy
cuda-memory:
  execution_stage: train
  tool_name: pytorch
  error_signature: 'torch.cuda.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB (GPU 0; 23.65 GiB total capacity)'
  expected_behavior: One epoch fits on a single GPU
  root_fix: Halve the batch size and use gradient accumulation
  tags: gpu
django-host:
  execution_stage: deploy
  tool_name: django
  error_signature: 'DisallowedHost: Invalid HTTP_HOST header: ''10.0.3.17:8000''. You may need to add ''10.0.3.17'' to ALLOWED_HOSTS'
  expected_behavior: The load balancer's health check passes
  root_fix: Answer the health check in middleware, before the host is validated
  tags: django
pg-refused:
  execution_stage: test
  tool_name: psql
  error_signature: 'connection to server at "localhost" (127.0.0.1), port 5432 failed: Connection refused. Is the server running on that host and accepting TCP/IP connections?'
  expected_behavior: Integration tests reach the database
  root_fix: Run docker compose up -d --wait db before the tests
  tags: postgres
pg-deadlock:
  execution_stage: run
  tool_name: postgres
  error_signature: 'ERROR: deadlock detected. DETAIL: Process 4182 waits for ShareLock on transaction 991203; blocked by process 4177'
  expected_behavior: Concurrent transfers both commit
  root_fix: Lock the account rows in id order with SELECT FOR UPDATE
  tags: database
pg-sequence:
  execution_stage: seed
  tool_name: postgres
  error_signature: 'ERROR: duplicate key value violates unique constraint "users_pkey" DETAIL: Key (id)=(1) already exists'
  expected_behavior: Inserts work after the seed data is loaded
  root_fix: Reset the sequence with setval after importing rows with explicit ids
  tags: database
sqlite-locked:
  execution_stage: test
  tool_name: sqlite
  error_signature: 'sqlite3.OperationalError: database is locked'
  expected_behavior: Parallel tests do not block each other
  root_fix: Give each xdist worker its own database file
  tags: database
mysql-gone:
  execution_stage: import
  tool_name: mysql
  error_signature: 'ERROR 2006 (HY000) at line 812: MySQL server has gone away'
  expected_behavior: The dump imports completely
  root_fix: Raise max_allowed_packet to 256M
  tags: database
redis-readonly:
  execution_stage: run
  tool_name: redis
  error_signature: READONLY You can't write against a read only replica
  expected_behavior: Writes go to the primary after a failover
  root_fix: Use the primary endpoint, and reconnect on this error
  tags: cache
docker-socket:
  execution_stage: build
  tool_name: docker
  error_signature: permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock
  expected_behavior: The CI user can run containers
  root_fix: Ask the runner's owner to add the user to the docker group
  tags: permissions
docker-space:
  execution_stage: build
  tool_name: docker
  error_signature: 'failed to register layer: write /var/lib/docker/overlay2/4f1c9e/diff/usr/lib/libLLVM.so: no space left on device'
  expected_behavior: Images build on the shared runner
  root_fix: Run docker builder prune; schedule it weekly
  tags: disk
exec-format:
  execution_stage: deploy
  tool_name: docker
  error_signature: 'exec /usr/local/bin/entrypoint.sh: exec format error'
  expected_behavior: The image runs on the amd64 cluster
  root_fix: Build with --platform linux/amd64 on Apple silicon
  tags: arm64
pull-limit:
  execution_stage: build
  tool_name: docker
  error_signature: 'toomanyrequests: You have reached your pull rate limit. You may increase the limit by authenticating and upgrading'
  expected_behavior: Base images pull in CI
  root_fix: Pull base images through the registry mirror
  tags: ci
oom-killed:
  execution_stage: deploy
  tool_name: kubectl
  error_signature: 'Last State: Terminated Reason: OOMKilled Exit Code: 137'
  expected_behavior: The worker pod stays up
  root_fix: Set the JVM's MaxRAMPercentage to 70 so that it fits the container's memory limit
  tags: kubernetes
image-pull:
  execution_stage: deploy
  tool_name: kubectl
  error_signature: 'Failed to pull image "registry.example.test/shop/api:4f2a9c1": unauthorized: authentication required. Back-off pulling image: ImagePullBackOff'
  expected_behavior: Pods pull from the private registry
  root_fix: Copy the imagePullSecret into the new namespace
  tags: kubernetes
helm-pending:
  execution_stage: deploy
  tool_name: helm
  error_signature: 'Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress'
  expected_behavior: The release upgrades
  root_fix: Roll back to the last deployed revision; a cancelled job left it pending
  tags: kubernetes
tf-lock:
  execution_stage: deploy
  tool_name: terraform
  error_signature: 'Error: Error acquiring the state lock. ConditionalCheckFailedException: The conditional request failed. Lock Info: ID: 6f1d2c3b-8a7e-4c55-9b10-0e2f3a4b5c6d'
  expected_behavior: The plan runs
  root_fix: Check that no apply is running, then terraform force-unlock with the lock id
  tags: infrastructure
aws-expired:
  execution_stage: deploy
  tool_name: aws
  error_signature: 'An error occurred (ExpiredToken) when calling the ListBuckets operation: The provided token has expired'
  expected_behavior: The CLI is signed in
  root_fix: Run aws sso login, and unset stale AWS_SESSION_TOKEN variables
  tags: credentials
git-rejected:
  execution_stage: push
  tool_name: git
  error_signature: '! [rejected] main -> main (non-fast-forward) Updates were rejected because the tip of your current branch is behind its remote counterpart'
  expected_behavior: The push succeeds with no lost commits
  root_fix: Run git pull --rebase, then push again
  tags: git
git-index:
  execution_stage: commit
  tool_name: git
  error_signature: 'fatal: Unable to create ''/home/dev/shop/.git/index.lock'': File exists. Another git process seems to be running in this repository'
  expected_behavior: The commit goes through
  root_fix: Wait for the editor's git process; delete the lock only if none is running
  tags: git
git-owner:
  execution_stage: checkout
  tool_name: git
  error_signature: 'fatal: detected dubious ownership in repository at ''/workspace'''
  expected_behavior: Git works inside the container
  root_fix: Run the container with the host's user id
  tags: git, container
ssh-key:
  execution_stage: checkout
  tool_name: git
  error_signature: 'git@example.test: Permission denied (publickey). fatal: Could not read from remote repository'
  expected_behavior: Submodules clone in CI
  root_fix: Use relative submodule addresses so that the job's token applies
  tags: ssh
crlf-script:
  execution_stage: run
  tool_name: bash
  error_signature: '/bin/bash^M: bad interpreter: No such file or directory'
  expected_behavior: Shell scripts run after a Windows checkout
  root_fix: Add *.sh text eol=lf to .gitattributes and renormalise the line endings
  tags: windows, crlf
actions-token:
  execution_stage: release
  tool_name: github-actions
  error_signature: 'HttpError: Resource not accessible by integration (status 403)'
  expected_behavior: The workflow comments on the pull request
  root_fix: 'Add permissions: pull-requests: write to the job'
  tags: ci
rate-429:
  execution_stage: sync
  tool_name: curl
  error_signature: 'HTTP 429 Too Many Requests from https://api.example.test/v2/contacts, Retry-After: 30'
  expected_behavior: The nightly sync finishes
  root_fix: Honour Retry-After, and use the batch endpoint
  tags: rate-limit
nginx-413:
  execution_stage: run
  tool_name: nginx
  error_signature: '413 Request Entity Too Large: client intended to send too large body: 5242880 bytes'
  expected_behavior: Uploads of up to 20 MB succeed
  root_fix: Set client_max_body_size 20m in the server block
  tags: upload
rust-borrow:
  execution_stage: build
  tool_name: cargo
  error_signature: 'error[E0502]: cannot borrow `self.items` as mutable because it is also borrowed as immutable --> src/cart.rs:58:9'
  expected_behavior: The crate compiles
  root_fix: Collect the ids first, then mutate in a second loop
  tags: rust
rust-openssl:
  execution_stage: build
  tool_name: cargo
  error_signature: 'error: failed to run custom build command for `openssl-sys v0.9.102`. Could not find directory of OpenSSL installation'
  expected_behavior: The crate builds in the musl image
  root_fix: Switch reqwest to the rustls-tls feature
  tags: rust
go-sum:
  execution_stage: build
  tool_name: go
  error_signature: missing go.sum entry for module providing package github.com/google/uuid (imported by example.test/shop/orders)
  expected_behavior: The module builds from a clean checkout
  root_fix: Run go mod tidy and commit go.sum
  tags: golang
go-map:
  execution_stage: run
  tool_name: go
  error_signature: 'fatal error: concurrent map writes goroutine 87 [running]'
  expected_behavior: The cache is safe under parallel requests
  root_fix: Guard the map with a sync.RWMutex; go test -race shows the data race
  tags: golang
java-version:
  execution_stage: run
  tool_name: java
  error_signature: 'java.lang.UnsupportedClassVersionError: com/acme/App has been compiled by a more recent version of the Java Runtime (class file version 65.0)'
  expected_behavior: The jar starts in the runtime image
  root_fix: Use the same JDK release in the build and runtime images
  tags: jvm
spring-bean:
  execution_stage: test
  tool_name: spring
  error_signature: 'NoSuchBeanDefinitionException: No qualifying bean of type ''com.acme.mail.Mailer'' available: expected at least 1 bean which qualifies as autowire candidate'
  expected_behavior: The web slice test starts its context
  root_fix: Declare the collaborator with @MockBean
  tags: jvm
glibc:
  execution_stage: deploy
  tool_name: ld
  error_signature: './server: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34'' not found (required by ./server)'
  expected_behavior: The binary runs on the older hosts
  root_fix: Build in the oldest supported image, or link statically
  tags: linux
undefined-ref:
  execution_stage: build
  tool_name: cmake
  error_signature: 'undefined reference to `pthread_create'' collect2: error: ld returned 1 exit status'
  expected_behavior: The executable links
  root_fix: Link the target to Threads::Threads
  tags: linker
kafka-poll:
  execution_stage: run
  tool_name: kafka
  error_signature: 'CommitFailedException: Commit cannot be completed since the group has already rebalanced and assigned the partitions to another member'
  expected_behavior: Each batch is committed once
  root_fix: Lower max.poll.records so that a batch ends within the poll interval
  tags: consumer
jwt-skew:
  execution_stage: test
  tool_name: pyjwt
  error_signature: 'jwt.exceptions.ImmatureSignatureError: The token is not yet valid (iat)'
  expected_behavior: A fresh token is accepted
  root_fix: Allow ten seconds of leeway, because the container's clock drifts
  tags: auth
