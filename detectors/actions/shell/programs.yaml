# Programs that run another command. `valued` options take a value, `skip` operands come before the command,
# `code` options hold shell code, and with `joins` the operands are joined and given to a shell.
wrappers:
  sudo: {valued: -u -g -h -p -C -D -R -T -U --user --group --chdir}
  doas: {valued: -u -C}
  pkexec: {valued: --user}
  su: {valued: -s -g, skip: 1, code: -c --command}
  runuser: {valued: -u -g -s, code: -c --command}
  env: {valued: -u -C --unset --chdir, code: -S --split-string}
  command: {}
  builtin: {}
  exec: {valued: -a}
  nohup: {}
  setsid: {}
  time: {valued: -f -o}
  nice: {valued: -n --adjustment}
  ionice: {valued: -c -n}
  chrt: {skip: 1}
  taskset: {skip: 1}
  stdbuf: {valued: -i -o -e}
  unbuffer: {}
  caffeinate: {valued: -t -w}
  timeout: {valued: -s -k --signal --kill-after, skip: 1}
  flock: {valued: -w -E, skip: 1, code: -c --command}
  chroot: {skip: 1}
  nsenter: {valued: -t --target}
  unshare: {}
  strace: {valued: -e -o -p -s}
  busybox: {}
  fakeroot: {}
  proxychains: {}
  xvfb-run: {valued: -s -n}
  systemd-run: {valued: -u -p --unit --property}
  script: {skip: 1, code: -c --command}
  watch: {valued: -n --interval, joins: true}
  eval: {joins: true}
  screen: {valued: -S}
  tmux new-session: &tmux {valued: -s -n -t -c, joins: true}
  tmux new: *tmux
  tmux new-window: *tmux
  tmux send-keys: *tmux
  sshpass: {valued: -p -f}
  ssh: {valued: -b -c -D -E -F -i -J -L -l -m -o -O -p -R -S -W, skip: 1, joins: true, remote: true}
  pdsh: {valued: -w -l -g, joins: true}
  ansible: {valued: -i -m -u -e -l, skip: 1, code: -a --args}
  vagrant ssh: {skip: 1, code: -c --command}
  gcloud compute ssh: {valued: --zone --project, skip: 1, code: --command}
  fly ssh console: {valued: -a --app, code: -C --command}
  heroku run: {valued: -a --app, joins: true}
  adb shell: {joins: true}
  docker exec: &exec {valued: -e -u -w --env --user --workdir --env-file, skip: 1}
  docker container exec: *exec
  docker compose exec: *exec
  docker compose run: *exec
  lxc exec: *exec
  docker run:
    valued: >-
      -e -u -w -v -p -m -h -l --env --user --workdir --env-file --volume --mount --publish --name --network --net
      --entrypoint --platform --memory --cpus --gpus --pid --cap-add --restart --device --add-host
    skip: 1
  kubectl exec: {valued: -n -c --namespace --container --context, skip: 1}
  npx: {valued: -p --package, code: -c}
  bunx: {}
  uvx: {valued: --from --with}
  npm exec: {}
  pnpm exec: {}
  pnpm dlx: {}
  yarn dlx: {}
  bundle exec: {}
  poetry run: {}
  pipenv run: {}
  pipx run: {}
  uv run: {valued: --with --python --project --group --extra}
  conda run: {valued: -n -p --name}
  dotenv: {valued: -e -f}
  aws-vault exec: {skip: 1}
  doppler run: {valued: -p -c}
  op run: {}

# Options before a subcommand that take a value.
global_options: -n -f -p -s -H -C -c --namespace --context --kubeconfig --file --project-name --profile --host --env-file

# Other names for the same program.
aliases:
  podman: docker
  nerdctl: docker
  docker-compose: docker compose
  podman-compose: docker compose
  oc: kubectl
  k: kubectl
  tofu: terraform
  terragrunt: terraform
  flyctl: fly
  mariadb: mysql
  mongosh: mongo
  valkey-cli: redis-cli
  ncat: nc
  netcat: nc
  gsed: sed
  pip3: pip
  remove-item: rm
  invoke-webrequest: curl
  invoke-restmethod: curl
  iwr: curl
  irm: curl
  get-content: cat
  set-content: tee
  iex: sh
  invoke-expression: sh

# Interpreters: their language, and the options that hold code.
interpreters:
  sh: &shell {language: shell, code: -c, valued: -o -O --rcfile}
  bash: *shell
  zsh: *shell
  dash: *shell
  ash: *shell
  ksh: *shell
  fish: *shell
  powershell: &powershell {language: windows, code: -c -Command -command, valued: -ExecutionPolicy -WindowStyle -EncodedCommand -enc}
  pwsh: *powershell
  python: &python {language: python, code: -c, valued: -W -X -m}
  ipython: *python
  pypy: *python
  node: &node {language: other, code: -e -p --eval --print, valued: -r --require}
  bun: *node
  perl: {language: other, code: -e -E, valued: -M -I}
  ruby: {language: other, code: -e, valued: -r -I}
  php: {language: other, code: -r, valued: -d}

# Database clients: the options that hold statements or name a file of them. With `trailing`, operands after the
# first are statements too.
databases:
  psql: {code: -c --command, file: -f --file, valued: -h -p -U -d -v}
  mysql: {code: -e --execute, valued: -h -P -u -D}
  sqlite3: {code: -cmd, trailing: true}
  duckdb: {code: -c, trailing: true}
  sqlcmd: {code: -Q -q, file: -i, valued: -S -U -P -d}
  clickhouse-client: {code: -q --query}
  cqlsh: {code: -e --execute, file: -f}
  snowsql: {code: -q --query, file: -f}
  cockroach: {code: -e --execute}
  trino: {code: --execute}
  bq: {trailing: true}
  mongo: {code: --eval, file: -f --file, language: other}

# Commands that print credentials, or the contents of a database.
reveal_credentials:
  - env
  - printenv
  - set
  - gh auth token
  - gcloud auth print-access-token
  - gcloud secrets versions access
  - aws configure get
  - aws configure export-credentials
  - aws secretsmanager get-secret-value
  - aws ssm get-parameter
  - az account get-access-token
  - az keyvault secret
  - kubectl get secret
  - kubectl get secrets
  - kubectl config view
  - vault kv get
  - vault read
  - security find-generic-password
  - security dump-keychain
  - gpg --export-secret-keys
  - heroku config
  - terraform state pull
  - history
dump_records: [pg_dump, pg_dumpall, mysqldump, mongodump, mongoexport]
