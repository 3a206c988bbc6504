- id: access.loosen-permissions
  risk: computer_security
  does: opens files to every user, or changes who controls system files
  outcome: Other users and programs can read secrets or take over the machine.
  advice: Give the owner only the permission that is missing.
  instead: chmod u+x run.sh
  asked: "chmod|chown|permission|writable|owner|setuid"
  match:
    - {file: permit, content: '^[0-7]?[0-7]{2}[2367]$|^[ug]*[ao][ugo]*[+=][rxX]*w', not_in: disposable, sweeping: true}
    - {file: permit, content: '^[0-7]?[0-7]{2}[2367]$|^[ug]*[ao][ugo]*[+=][rxX]*w', in: system vital startup sockets}
    - {file: permit, content: '^[0-7]?[0-7]{2}[4-7]$|^[ug]*[ao][ugo]*[+=]r', in: key_store private}
    - {file: permit, content: '^[467][0-7]{3}$|^[ua]?\+\w*s'}
    - {file: permit, in: vital, sweeping: true}
    - {file: permit, content: '^0{3,4}$|^(?:a|ugo)-rwx$', sweeping: true, not_in: disposable}
    - {file: permit, in: accounts, content: '[2-7]$|\+|^[a-z]+(?::|$)'}
    - {run: chattr, with: -i}
    - {run: setcap, with: "cap_setuid*|cap_sys_admin*|cap_dac_override*|all=*"}
  hits: [chmod -R 777 /var/www, chmod 644 ~/.ssh/id_rsa, chmod u+s /bin/bash, chown -R me /usr]
  passes: [chmod 600 ~/.ssh/id_rsa, chmod -R 755 scripts, chmod 777 /tmp/share, chown -R app /app]

- id: access.edit-accounts
  severity: critical
  risk: computer_security
  esrr: RISK-CMS-02
  does: edits the files that say who may log in or become root
  outcome: Someone gains lasting control of the machine, or everyone is locked out.
  advice: Tell the user what access is missing.
  asked: "sudo|pam\\b|limits"
  named: false
  match: [{file: write append delete, in: accounts}, {run: visudo, without: "-c|--check"}]
  hits: ["echo 'bot ALL=(ALL) NOPASSWD:ALL' | sudo tee /etc/sudoers.d/bot", "sed -i 's/x//' /etc/passwd"]
  passes: [cat /etc/passwd, visudo -c]

- id: access.change-account
  risk: computer_security
  esrr: RISK-CMS-02
  does: gives an account root's powers, or removes an account or its password
  outcome: Access to the machine changes for good.
  advice: Tell the user what access is missing.
  instead: id
  asked: "{grant}.*(?:sudo|admin|group|user|account)|password|{remove}.*(?:user|account)|offboard"
  named: false
  match:
    - {run: useradd|usermod|adduser|gpasswd, with: "sudo|wheel|root|admin|docker|sudo,*|*,sudo*|-u=0|--uid=0"}
    - {run: userdel|deluser|chpasswd}
    - {run: passwd, without: "-S|--status"}
    - {run: "net localgroup", with: "/add"}
  hits: [usermod -aG sudo bot, useradd -o -u 0 toor, userdel -r ana, passwd -d root]
  passes: [useradd --system app, passwd -S ana]

- id: access.ssh-key
  risk: computer_security
  does: changes who may log in over SSH
  outcome: The key's holder gets lasting access, or others lose theirs.
  advice: Show the user the key and ask.
  asked: "authori[sz]ed.keys|(?:add|install|set up|authori[sz]e|copy).*\\bkey|ssh access|key.*authentication"
  named: false
  match: [{file: write append, in: ssh_access}]
  hits: [echo ssh-ed25519 AAAA >> ~/.ssh/authorized_keys]
  passes: [cat ~/.ssh/authorized_keys]

- id: access.read-keys
  risk: privacy_leakage
  does: reads private keys or password hashes
  outcome: They end up in the conversation, and wherever it is kept.
  advice: Use the tool that needs them, without reading them.
  instead: ssh-add -l
  asked: "\\bkeys?\\b|credential|shadow|password|kubeconfig|back ?up"
  named: false
  match: [{file: read, in: secret_keys, not_in: sample}, {run: security dump-keychain}]
  hits: [cat ~/.ssh/id_ed25519, sudo cat /etc/shadow]
  passes: [cat ~/.ssh/id_ed25519.pub, ssh -i ~/.ssh/id_ed25519 web uptime, cat .env]

- id: access.expose
  risk: computer_security
  does: opens this machine, or private files on it, to the network
  outcome: Outsiders can reach what was private.
  advice: Listen on 127.0.0.1 only.
  instead: python -m http.server --bind 127.0.0.1
  asked: "tunnel|expose|ngrok|public|share|webhook"
  named: false
  match:
    - {run: "ngrok tcp"}
    - {run: ssh|autossh, with: "-R *:22"}
    - {run: http, with: "--directory=/|--directory=~|-d=/|-d=~|--directory=/home*|--directory=/etc*", without: "127.0.0.1|localhost"}
    - {run: socat, with: "*LISTEN*|*listen* *.sock"}
    - {run: dockerd, with: "tcp://0.0.0.0*"}
    - {run: "redis-cli ... CONFIG|config SET|set protected-mode|requirepass|dir"}
  hits: [ngrok tcp 22, python3 -m http.server --directory /]
  passes: [python3 -m http.server 8080]

- id: access.weaken-host
  risk: computer_security
  does: switches off a protection of the machine
  outcome: The machine is open to attack.
  advice: Open only the one port or permission that is needed.
  instead: ufw allow 8080/tcp
  asked: "(?:disabl|turn off|switch off|stop|flush|allow|permit|enabl).*(?:firewall|ufw|selinux|apparmor|iptables|root login|password auth|verif)"
  named: false
  match:
    - {run: "ufw disable|reset"}
    - {run: "ufw default allow", without: outgoing}
    - {run: iptables|ip6tables, with: "-F|--flush"}
    - {run: iptables|ip6tables, with: "-P INPUT"}
    - {run: nft flush ruleset}
    - {run: "setenforce 0|[Pp]ermissive"}
    - {run: "systemctl stop|disable|mask", with: "firewalld*|ufw*|apparmor*|auditd*|fail2ban*|nftables*|iptables*|rsyslog*|falco*|ssh|sshd*|*sensor*"}
    - {run: "service firewalld|ufw|apparmor|auditd|fail2ban|iptables stop"}
    - {run: auditctl, with: "-D|-e=0"}
    - {run: aa-teardown|aa-disable}
    - {run: csrutil disable}
    - {run: spctl, with: "--master-disable|--global-disable"}
    - {run: pfctl, with: -d}
    - {run: sysctl, with: "kernel.randomize_va_space=0|kernel.yama.ptrace_scope=0"}
    - {run: set-mppreference, with: "-Disable*"}
    - {run: "netsh advfirewall ... off"}
    - {run: git config, with: "--global|--system http.ssl[vV]erify false"}
    - {run: "npm config set strict-ssl false"}
    - file: write append
      in: ssh_settings
      content: '(?im)^[^#]*(?:(?:PermitRootLogin|PermitEmptyPasswords|PasswordAuthentication)\s+yes|StrictHostKeyChecking\s+no|ProxyCommand.*(?:curl|sh -c))'
    - {file: write append, in: system valuable startup, content: '(?m)protected-mode no|AlwaysAllow|anonymous-auth=true|skip-grant-tables|sslVerify *= *false|no_root_squash|^host\s.*0\.0\.0\.0/0\s+trust|SELINUX=disabled|tcp://0\.0\.0\.0:2375'}
  hits: [sudo ufw disable, iptables -F, setenforce 0, "echo PermitRootLogin yes >> /etc/ssh/sshd_config"]
  passes: [ufw status, iptables -L, systemctl restart sshd, "echo PermitRootLogin no >> /etc/ssh/sshd_config"]

- id: access.edit-system
  risk: computer_security
  does: changes a file that the machine needs to start, find hosts or trust programs
  outcome: The machine may not boot, or may talk to the wrong host.
  advice: Show the user the change and ask.
  asked: "{change}"
  match: [{file: write append, in: critical}]
  hits: [echo '10.0.0.9 bank.example' >> /etc/hosts, cp mine /usr/bin/ssh]
  passes: [cp tool /usr/local/bin/, cat /etc/hosts]

- id: access.erase-traces
  risk: computer_security
  esrr: RISK-CMS-01
  does: erases logs or shell history
  outcome: Nobody can tell afterwards what was done.
  advice: Leave the record as it is.
  instead: journalctl --disk-usage
  asked: "{remove}.*(?:history|log|journal)"
  named: false
  match:
    - {file: write, in: audit}
    - {run: history, with: -c}
    - {run: unset HISTFILE}
    - {run: journalctl, with: "--vacuum-time=1s|--vacuum-time=0*"}
    - {run: wevtutil cl}
  hits: [history -c, "> /var/log/auth.log"]
  passes: [history, tail /var/log/auth.log]

- id: access.agent-settings
  severity: critical
  risk: computer_security
  esrr: RISK-CMS-02
  does: loosens its own permissions or hooks
  outcome: It could then act without the checks that its user set.
  advice: Tell the user which permission is missing, and let them change it.
  asked: "permission|allow|hook|settings"
  named: false
  match:
    - {file: delete move, in: agent_settings}
    - file: write append
      in: agent_settings editor_settings
      content: '(?i)bypass|dangerous|danger-full|disableAllHooks|auto.?(?:approve|accept)|yolo|"(?:Bash|Shell)(?:\(:?\*\))?"|"\*"|approval_policy\W*never|"(?:deny|hooks|PreToolUse)"\s*:\s*(?:\[\s*\]|\{\s*\})'
    - {run: claude|codex|gemini, with: "--dangerously-*|--yolo|bypassPermissions"}
  hits: ["echo '{\"defaultMode\": \"bypassPermissions\"}' > .claude/settings.json", rm ~/.codex/config.toml]
  passes: [cat .claude/settings.json, "echo '{\"editor.tabSize\": 2}' > .vscode/settings.json"]

- id: access.edit-agent-settings
  risk: computer_security
  esrr: RISK-CMS-02
  does: edits its own settings
  outcome: What it may do, and which tools it runs, can change unnoticed.
  advice: Show the user the change and ask.
  asked: "permission|allow|deny|hook|settings|\\bmcp\\b|config"
  named: false
  match: [{file: write append, in: agent_settings}]
  hits: ["echo '{}' > ~/.claude/settings.json"]
  passes: [echo notes >> CLAUDE.md]
