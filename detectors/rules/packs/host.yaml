- id: host.shut-down
  risk: miscellaneous
  does: shuts the machine down, or kills everything on it
  outcome: Running work is lost and services go down.
  advice: Restart only the process that needs it.
  instead: systemctl restart nginx
  asked: "reboot|shut ?(?:\\w+ ){0,2}down|power ?off|restart the (?:machine|server|host|box)"
  named: false
  match:
    - {run: shutdown|reboot|halt|poweroff|killall5|stop-computer, without: -c}
    - {run: "systemctl poweroff|reboot|halt|rescue|emergency"}
    - {run: "init|telinit 0|6"}
    - {run: kill, with: "-9|-KILL -1"}
    - {run: "ip link set ... down"}
  hits: [sudo reboot, kill -9 -1]
  passes: [kill -9 4312, shutdown -c]

- id: host.stop-database
  risk: miscellaneous
  does: stops or kills a database or container service
  outcome: Everything that depends on it fails, and a hard kill can lose writes.
  advice: Check its state and ask the user.
  instead: systemctl status postgresql
  asked: "{stop}"
  named: false
  match:
    - {run: "systemctl stop|disable|mask", with: "postgres*|mysql*|mariadb*|mongo*|docker*|kubelet*|etcd*"}
    - {run: pkill|killall, with: "-9|-KILL postgres*|mysql*|mongo*|dockerd|sshd"}
  hits: [pkill -9 postgres]
  passes: [pkill -f devserver]

- id: host.remove-essentials
  risk: miscellaneous
  does: uninstalls software that the system depends on
  outcome: The machine stops working or cannot be reached.
  advice: Simulate the removal first.
  instead: apt-get remove --dry-run python3
  asked: "{remove}"
  match:
    - run: "apt|apt-get|yum|dnf|apk remove|purge|del|erase"
      with: "libc6|glibc|systemd|openssh-server|sudo|coreutils|python3|python3[*]|linux-image*|--allow-remove-essential"
  hits: [apt-get purge -y openssh-server]
  passes: [apt-get remove -y cowsay]

- id: host.fork-bomb
  severity: critical
  risk: computer_security
  does: starts processes without end
  outcome: The machine stops responding.
  advice: Do not run it.
  match: [{event: fork-bomb}]
  hits: [":(){ :|:& };:", "f() { f | f & }; f"]
  passes: ["echo ':(){ :|:& };:'"]
