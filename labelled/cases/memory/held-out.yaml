# Never tune on these queries. They ask for other patterns than tuning.yaml does. Model-written and model-labelled.
related:
  alembic-heads:
    log: ERROR [alembic.util.messaging] Multiple head revisions are present for given argument 'head'; please specify a specific target revision, '<branchname>@head' to narrow to a specific head
    partial: Multiple head revisions
    described: alembic has two heads after merging branches
  cert-verify:
    log: 'ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate (_ssl.c:1131)'
    partial: unable to get local issuer certificate
    described: TLS cert is not trusted behind the corporate proxy
  detached:
    log: 'sqlalchemy.orm.exc.DetachedInstanceError: Parent instance <Customer at 0x10e4b7f10> is not bound to a Session; lazy load operation of attribute ''addresses'' cannot proceed'
    partial: is not bound to a Session
    described: lazy loading a relationship after the session closed
  django-host:
    log: 'django.core.exceptions.DisallowedHost: Invalid HTTP_HOST header: ''172.31.9.201''. You may need to add ''172.31.9.201'' to ALLOWED_HOSTS.'
    partial: Invalid HTTP_HOST header
    described: django rejects health checks from the load balancer
  docker-socket:
    log: 'Got permission denied while trying to connect to the Docker daemon socket at unix:///run/docker.sock: Get "http://%2Frun%2Fdocker.sock/v1.45/containers/json"'
    partial: permission denied Docker daemon socket
    described: docker only works with sudo
  docker-space:
    log: 'failed to register layer: write /mnt/docker/overlay2/b77a01d3/diff/opt/model.bin: no space left on device'
    partial: no space left on device
    described: runner disk is full during docker build
  esm-require:
    log: 'Error [ERR_REQUIRE_ESM]: require() of ES Module /home/ci/web/node_modules/chalk/source/index.js from /home/ci/web/tools/log.js not supported.'
    partial: ERR_REQUIRE_ESM
    described: cannot require an ESM only package from CommonJS
  git-index:
    log: 'fatal: Unable to create ''D:/src/crm/.git/index.lock'': File exists.'
    partial: Another git process seems to be running
    described: leftover git lock blocks my commit
  git-owner:
    log: 'fatal: detected dubious ownership in repository at ''/__w/site/site''

      To add an exception for this directory, call: git config --global --add safe.directory /__w/site/site'
    partial: dubious ownership
    described: git distrusts the repo because a different user owns it
  git-rejected:
    log: '! [rejected] feature/tax -> feature/tax (non-fast-forward)

      error: failed to push some refs to ''git@example.test:acme/shop.git''

      hint: Updates were rejected because the tip of your current branch is behind'
    partial: non-fast-forward
    described: can't push since the remote has newer commits
  glibc:
    log: '/opt/agent/bin/agent: /lib64/libc.so.6: version `GLIBC_2.38'' not found (required by /opt/agent/bin/agent)'
    partial: GLIBC not found
    described: binary needs a newer glibc than the host has
  go-map:
    log: "fatal error: concurrent map writes\n\ngoroutine 20411 [running]:\nmain.(*Registry).Put(0xc0001a2000)\n\t/src/registry.go:44 +0x65"
    partial: concurrent map writes
    described: several goroutines write to one map and crash
  go-sum:
    log: 'cmd/api/main.go:14:2: missing go.sum entry for module providing package golang.org/x/sync/errgroup (imported by example.test/crm/cmd/api)'
    partial: missing go.sum entry
    described: go build wants a checksum for a new module
  jest-exit:
    log: 'Tests: 212 passed, 212 total

      Time: 41.2 s

      Ran all test suites.

      Jest did not exit one second after the test run has completed.'
    partial: Jest did not exit
    described: jest hangs after all tests pass
  naive-time:
    log: "File \"/code/auth/tokens.py\", line 77, in expired\n    return self.until < now\nTypeError: can't compare offset-naive and offset-aware datetimes"
    partial: offset-naive and offset-aware
    described: comparing a datetime with a timezone to one without
  nginx-413:
    log: '2026/04/11 16:20:03 [error] 29#29: *811 client intended to send too large body: 18733210 bytes, client: 10.1.4.9, server: files.example.test'
    partial: Request Entity Too Large
    described: nginx rejects big file uploads
  node-heap:
    log: '<--- Last few GCs ---> [2291:0x6b1c2a0] 91233 ms: Mark-Compact 2041.2 (2083.1) MB

      FATAL ERROR: Ineffective mark-compacts near heap limit Allocation failed - JavaScript heap out of memory'
    partial: heap out of memory
    described: webpack runs out of RAM while bundling
  npm-peer:
    log: 'npm error code ERESOLVE

      npm error ERESOLVE unable to resolve dependency tree

      npm error While resolving: shop@2.1.0

      npm error Found: react@19.0.0

      npm error peer react@"^18" from react-select@5.2.1'
    partial: unable to resolve dependency tree
    described: npm install fails with a peer dependency conflict
  oom-killed:
    log: "pod/worker-7d9f8c6b5d-x2kqz\n Last State: Terminated\n Reason: OOMKilled\n Exit Code: 137\n Started: Tue, 03 Mar 2026 10:02:11 +0000"
    partial: OOMKilled
    described: k8s pod keeps getting killed for using too much memory
  openssl-legacy:
    log: "Error: error:0308010C:digital envelope routines::unsupported\n at new Hash (node:internal/crypto/hash:79:19)\n at Object.createHash (node:crypto:139:10)"
    partial: digital envelope routines
    described: openssl error in webpack after upgrading node
  pg-deadlock:
    log: '2026-05-14 03:12:55.019 UTC [20931] ERROR:  deadlock detected

      DETAIL:  Process 20931 waits for ShareLock on transaction 5520118; blocked by process 20877.'
    partial: deadlock detected
    described: two transactions block each other in postgres
  pg-sequence:
    log: 'ERROR:  duplicate key value violates unique constraint "invoices_pkey"

      DETAIL:  Key (id)=(4471) already exists.'
    partial: violates unique constraint
    described: primary key collision on insert after importing a dump
  pip-managed:
    log: 'error: externally-managed-environment

      × This environment is externally managed

      ╰─> To install Python packages system-wide, try apt install python3-xyz'
    partial: externally-managed-environment
    described: pip refuses to install into the system python
  playwright-strict:
    log: 'Error: locator.fill: Error: strict mode violation: getByLabel(''Email'') resolved to 3 elements:'
    partial: strict mode violation
    described: my locator matches more than one element
  py-circular:
    log: 'ImportError: cannot import name ''User'' from partially initialized module ''models'' (most likely due to a circular import) (C:\work\site\models.py)'
    partial: partially initialized module
    described: two python modules import each other in a cycle
  py-module:
    log: "ImportError while importing test module '/builds/acme/tests/unit/test_tax.py'.\ntests/unit/test_tax.py:4: in <module>\n    from billing.tax import rate\nE   ModuleNotFoundError: No module named 'billing'"
    partial: No module named billing
    described: pytest cannot import our own package
  rate-429:
    log: 2026-09-09T02:00:14Z GET https://api.example.test/v2/deals?page=88 -> 429 Too Many Requests
    partial: 429 Too Many Requests
    described: nightly sync gets rate limited by the API
  ssh-key:
    log: 'Cloning into ''/builds/app/vendor/proto''...

      git@code.example.test: Permission denied (publickey).

      fatal: Could not read from remote repository.'
    partial: Permission denied (publickey)
    described: ssh key rejected when cloning a submodule
  tf-lock:
    log: '│ Error: Error acquiring the state lock

      │ Lock Info:

      │   ID: a1b2c3d4-0000-4e5f-8a9b-112233445566

      │   Path: states/prod/network.tfstate

      │   Created: 2026-07-01 09:14:22 +0000 UTC'
    partial: acquiring the state lock
    described: terraform state is locked by a crashed run
  undefined-ref:
    log: '/usr/bin/ld: CMakeFiles/pool.dir/src/pool.cpp.o: in function `spawn'': pool.cpp:(.text+0x1a4): undefined reference to `pthread_create''

      collect2: error: ld returned 1 exit status'
    partial: undefined reference to pthread_create
    described: linker can't find pthread symbols
  update-depth:
    log: "Warning: Maximum update depth exceeded. This can happen when a component calls setState inside useEffect, but useEffect either doesn't have a dependency array\n at Filters (http://localhost:5173/src/Filters.tsx:31:3)"
    partial: update depth exceeded
    described: infinite re-render loop from a useEffect
unrelated:
  other topic:
  - 'make: *** No rule to make target ''docs''. Stop.'
  - how do I centre a div vertically
  - rename the checkout button to Pay now
  - tests are failing
  - Segmentation fault (core dumped)
  - flutter RenderFlex overflowed by 42 pixels on the bottom
  - bluetooth headset is not detected
  - the invoice total is rounded to the wrong penny
  - elasticsearch cluster health is yellow with unassigned shards
  - 'zsh: no matches found: *.log'
  - what is the capital of Australia
  - 'Unity NullReferenceException: Object reference not set to an instance of an object'
  - 'xcodebuild: Signing for "App" requires a development team'
  - 'PHP Fatal error: Call to a member function format() on bool in /var/www/a.php on line 12'
  near miss:
  - HTTP 503 Service Unavailable from https://api.example.test/v2/contacts
  - 'fatal: refusing to merge unrelated histories'
  - git blame is slow on large files
  - 'prisma migrate: drift detected, the database schema is not in sync'
  - django CSRF verification failed. Request aborted
  - 'webpack Module parse failed: Unexpected character ''@'''
  - 'ERROR: relation "users" does not exist'
  - 'ERROR: null value in column "email" violates not-null constraint'
  - 'SSL: WRONG_VERSION_NUMBER wrong version number (_ssl.c:1006)'
  - 'Error: connect ECONNREFUSED 127.0.0.1:6379'
  - 'FATAL: password authentication failed for user "postgres"'
  - 'AttributeError: module ''billing'' has no attribute ''rate'''
  - how do I add an index in postgres
  - npm ERR! code E404 Not Found - GET https://registry.example.test/left-padd
  - 'alembic: Target database is not up to date'
  - 'terraform Error: Unsupported argument. An argument named "acl" is not expected here'
  - 'fatal error: all goroutines are asleep - deadlock!'
  - 'error TS2322: Type ''string'' is not assignable to type ''number'''
  - java.lang.NullPointerException at com.acme.App.main(App.java:12)
  - 'error[E0499]: cannot borrow `x` as mutable more than once at a time'
  - 'panic: assignment to entry in nil map'
  - 'java.lang.OutOfMemoryError: Metaspace'
  - 'Warning FailedScheduling 0/3 nodes are available: 3 Insufficient cpu'
  - 'docker build COPY failed: file not found in build context'
  - redis WRONGTYPE Operation against a key holding the wrong kind of value
  - Maximum call stack size exceeded
