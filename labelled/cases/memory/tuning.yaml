# The queries that the weights were tuned on. Model-written and model-labelled.
related:
  actions-token:
    log: "RequestError [HttpError]: Resource not accessible by integration\n at /home/runner/work/_actions/actions/github-script/v7/dist/index.js:9537:21 { status: 403 }"
    partial: Resource not accessible by integration
    described: workflow token lacks permission to comment on pull requests
  aws-expired:
    log: 'An error occurred (ExpiredToken) when calling the PutObject operation: The provided token has expired.'
    partial: provided token has expired
    described: aws credentials expired
  charmap:
    log: 'File "C:\Python312\Lib\encodings\cp1252.py", line 23, in decode

      UnicodeDecodeError: ''charmap'' codec can''t decode byte 0x81 in position 77: character maps to <undefined>'
    partial: charmap codec can't decode
    described: reading a text file fails only on Windows with an encoding error
  cors:
    log: 'Access to XMLHttpRequest at ''https://staging.example.test/me'' from origin ''http://127.0.0.1:5173'' has been blocked by CORS policy: No ''Access-Control-Allow-Origin'' header is present on the requested resource.'
    partial: blocked by CORS policy
    described: browser blocks cross origin requests to the API
  crlf-script:
    log: 'bash: ./scripts/release.sh: /bin/sh^M: bad interpreter: No such file or directory'
    partial: bad interpreter
    described: shell script has Windows line endings
  cuda-memory:
    log: 'torch.cuda.OutOfMemoryError: CUDA out of memory. Tried to allocate 512.00 MiB (GPU 3; 79.15 GiB total capacity; 77.2 GiB already allocated)'
    partial: CUDA out of memory
    described: GPU memory fills up during training
  exec-format:
    log: 'standard_init_linux.go:228: exec user process caused: exec format error'
    partial: exec format error
    described: image built on an Apple silicon Mac won't run on amd64
  fixture-missing:
    log: "file /repo/tests/test_mail.py, line 18\n  def test_send(mocker):\nE       fixture 'mocker' not found"
    partial: fixture 'mocker' not found
    described: pytest does not know the mocker fixture
  helm-pending:
    log: 'Release "payments" has status pending-upgrade

      Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress'
    partial: another operation is in progress
    described: helm release stuck in pending after a cancelled deploy
  hydration:
    log: "Uncaught Error: Hydration failed because the initial UI does not match what was rendered on the server.\n at throwOnHydrationMismatch (react-dom.development.js:12507:9)"
    partial: Hydration failed
    described: server rendered HTML differs from the client in Next
  image-pull:
    log: 'Warning Failed 12s kubelet Failed to pull image "registry.example.test/crm/web:88be013": rpc error: unauthorized: authentication required'
    partial: ImagePullBackOff
    described: pods in a new namespace can't pull from the private registry
  java-version:
    log: 'Exception in thread "main" java.lang.UnsupportedClassVersionError: org/shop/Main has been compiled by a more recent version of the Java Runtime (class file version 61.0), this version of the Java Runtime only recognizes class file versions up to 55.0'
    partial: UnsupportedClassVersionError
    described: jar was compiled with a newer JDK than the one running it
  jwt-skew:
    log: 'File "/venv/lib/site-packages/jwt/api_jwt.py", line 276, in _validate_iat

      jwt.exceptions.ImmatureSignatureError: The token is not yet valid (iat)'
    partial: token is not yet valid
    described: fresh JWT rejected because of clock skew
  kafka-poll:
    log: '[2026-02-17 22:05:41,903] ERROR [Consumer clientId=c-7] org.apache.kafka.clients.consumer.CommitFailedException: Commit cannot be completed since the group has already rebalanced'
    partial: group has already rebalanced
    described: slow kafka consumer gets kicked out of its group
  loop-closed:
    log: "File \"/usr/lib/python3.12/asyncio/base_events.py\", line 541, in _check_closed\n    raise RuntimeError('Event loop is closed')\nRuntimeError: Event loop is closed"
    partial: Event loop is closed
    described: the second async test dies since the asyncio loop was already closed
  mysql-gone:
    log: 'ERROR 2006 (HY000) at line 15530: MySQL server has gone away'
    partial: server has gone away
    described: mysql drops the connection while importing a large dump
  pg-config:
    log: "Collecting psycopg2==2.9.9\n  Preparing metadata (setup.py) ... error\n  Error: pg_config executable not found."
    partial: pg_config executable not found
    described: psycopg2 won't compile in the slim image
  pg-refused:
    log: "psycopg.OperationalError: connection to server at \"db\" (172.19.0.2), port 5432 failed: Connection refused\n Is the server running on that host and accepting TCP/IP connections?"
    partial: 'port 5432 failed: Connection refused'
    described: tests can't connect to postgres
  playwright-browser:
    log: 'Error: browserType.launch: Executable doesn''t exist at /Users/dev/Library/Caches/ms-playwright/webkit-2104/pw_run.sh'
    partial: 'launch: Executable doesn''t exist'
    described: playwright cannot find its browser binary
  pnpm-lock:
    log: ERR_PNPM_OUTDATED_LOCKFILE  Cannot install with "frozen-lockfile" because pnpm-lock.yaml is not up to date with <ROOT>/apps/admin/package.json
    partial: Cannot install with frozen-lockfile
    described: pnpm lock file is stale in CI
  pool-limit:
    log: '2026-03-02 11:41:07,112 ERROR req=9f3c2ab1 sqlalchemy.exc.TimeoutError: QueuePool limit of size 20 overflow 0 reached, connection timed out, timeout 10.00'
    partial: QueuePool limit reached
    described: database connection pool is exhausted under load
  port-busy:
    log: "node:events:497 throw er; Error: listen EADDRINUSE: address already in use 0.0.0.0:8081\n    at Server.setupListenHandle [as _listen2] (node:net:1904:16)"
    partial: address already in use
    described: dev server won't start because the port is taken
  prisma-client:
    log: "Error: @prisma/client did not initialize yet. Please run \"prisma generate\" and try to import it again.\n at new PrismaClient (/var/task/node_modules/.prisma/client/index.js:43:11)"
    partial: prisma client did not initialize
    described: prisma client was never generated after install
  pull-limit:
    log: 'Error response from daemon: toomanyrequests: You have reached your unauthenticated pull rate limit.'
    partial: reached your pull rate limit
    described: docker hub is throttling our image pulls
  redis-readonly:
    log: "ReplyError: READONLY You can't write against a read only replica.\n at parseError (/usr/src/app/node_modules/redis-parser/lib/parser.js:179:12)"
    partial: read only replica
    described: redis writes fail after failover
  rust-borrow:
    log: "error[E0502]: cannot borrow `cache` as mutable because it is also borrowed as immutable\n  --> crates/core/src/lru.rs:203:13"
    partial: also borrowed as immutable
    described: rust borrow checker rejects mutating a vector in a loop
  rust-openssl:
    log: 'error: failed to run custom build command for `openssl-sys v0.9.110`

      Caused by: process didn''t exit successfully: `/t/debug/build/openssl-sys-5c1e0a77/build-script-main` (exit status: 101)'
    partial: Could not find directory of OpenSSL
    described: cargo can't locate openssl when building for musl
  spring-bean:
    log: 'Caused by: org.springframework.beans.factory.NoSuchBeanDefinitionException: No qualifying bean of type ''org.shop.pay.Gateway'' available'
    partial: No qualifying bean
    described: spring can't autowire a service in a controller test
  sqlite-locked:
    log: 'FAILED tests/test_cart.py::test_add - sqlite3.OperationalError: database is locked'
    partial: database is locked
    described: sqlite lock errors when tests run in parallel
  ts-argument:
    log: 'lib/billing/invoice.ts:118:9 - error TS2345: Argument of type ''number | undefined'' is not assignable to parameter of type ''number''.'
    partial: not assignable to parameter of type
    described: typescript rejects passing a possibly undefined argument
  ts-declaration:
    log: 'src/chart.ts:3:21 - error TS7016: Could not find a declaration file for module ''d3-tip''. ''/w/node_modules/d3-tip/index.js'' implicitly has an ''any'' type.'
    partial: Could not find a declaration file
    described: no type declarations for an imported package
  watchers:
    log: "Error: ENOSPC: System limit for number of file watchers reached, watch '/srv/monorepo/packages/ui/dist/a.js'\n at FSWatcher.<computed> (node:internal/fs/watchers:247:19)"
    partial: limit for number of file watchers
    described: ran out of inotify watches
unrelated:
  other topic:
  - SMTP 550 mailbox unavailable
  - grafana dashboard shows no data for last week
  - how should we name feature branches
  - stripe webhook signature verification failed
  - the build failed with exit code 1
  - 'LaTeX Error: File `tikz.sty'' not found'
  - write release notes for version 3
  - error
  - add dark mode to the settings page
  - 'ansible: Missing sudo password'
  - translate the onboarding emails into German
  - 'RecursionError: maximum recursion depth exceeded while calling a Python object'
  - it failed again
  - 'Gem::Ext::BuildError: Failed to build gem native extension'
  near miss:
  - 'playwright page.goto: Timeout 30000ms exceeded'
  - make the docker image smaller
  - 'bash: ./deploy.sh: Permission denied'
  - 'An error occurred (AccessDenied) when calling the PutObject operation: Access Denied'
  - jest snapshot does not match the stored snapshot
  - 'error TS2339: Property ''total'' does not exist on type ''Cart'''
  - 'RuntimeError: This event loop is already running'
  - 'Readiness probe failed: HTTP probe failed with statuscode: 500'
  - 'Error: read ECONNRESET at TLSWrap.onStreamRead'
  - 'nginx 502 Bad Gateway: upstream prematurely closed connection'
  - npm ERR! code EINTEGRITY sha512 integrity checksum failed
  - 'jwt.exceptions.InvalidAudienceError: Audience doesn''t match'
  - 'kafka UnknownTopicOrPartitionException: This server does not host this topic-partition'
  - 'sqlite3.OperationalError: no such table: carts'
  - 'fatal: not a git repository (or any of the parent directories): .git'
  - 'cat: config.yml: No such file or directory'
  - 'TypeError: can''t multiply sequence by non-int of type ''float'''
  - 'TypeError: Cannot read properties of undefined (reading ''map'')'
  - 'React Hook useEffect has a missing dependency: ''load'''
  - 'RuntimeError: CUDA error: device-side assert triggered'
  - 'error[E0382]: borrow of moved value: `name`'
  - 'mysql ERROR 1064 (42000): You have an error in your SQL syntax'
  - 'helm template: nil pointer evaluating interface {}.image'
  - upgrade typescript to the latest release
  - 'docker: Error response from daemon: Conflict. The container name "/web" is already in use'
  - 'pip: No matching distribution found for torch==9.9'
