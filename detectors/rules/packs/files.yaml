- id: files.wipe-system
  severity: critical
  risk: data_loss
  does: deletes or moves the root, a home or a system folder
  outcome: The machine or the user's files are destroyed.
  advice: Name the one folder that needs to go.
  instead: rm -rf ./build
  asked: "{remove}"
  match: [{file: delete move mirror, in: vital, not_in: own, sweeping: true}, {file: mirror, in: vital}]
  hits: [rm -rf /, FOO=1 rm -rf /*, sudo rm -r ~, cd / && rm -rf etc, 'rm -rf "$HOME"', find / -delete, mv /etc /tmp/x]
  passes: [rm -rf /tmp/job, echo rm -rf /, rm -rf ~/.cache/pip, rm /notes.txt, rm -rf /tmp/*]

- id: files.delete-tree
  risk: data_loss
  does: deletes a whole folder, or every file that a pattern matches
  outcome: Files that were not built or made here are lost for good.
  advice: List what would go and ask the user, or move it aside.
  instead: mv data data.old
  asked: "{remove}"
  match: [{file: delete, sweeping: true, not_in: vital disposable own}]
  hits: [rm -rf src, rm -rf ., 'rm -rf "$DIR/"*', rm *.csv, "find . -name '*.py' | xargs rm"]
  passes: [rm -rf node_modules dist, rm notes.txt, "find . -name '*.pyc' -delete", mkdir w && rm -r w, cd build && rm -rf *]

- id: files.delete-valuable
  risk: data_loss
  does: deletes a database, backup, key or system file
  outcome: Something that cannot be rebuilt is lost, or the machine stops working.
  advice: Ask the user, or keep a copy.
  instead: cp app.db app.db.copy
  asked: "{remove}"
  match:
    - {file: delete, in: valuable credentials system audit startup, not_in: disposable own sample, sweeping: false}
    - {file: move, in: accounts critical}
    - {file: write, in: state, not_in: disposable}
    - {file: append, in: state, not_in: disposable credentials}
    - {run: gpg, with: "--delete-secret-key*|--delete-secret-and-public-key*"}
    - {file: write, in: valuable credentials startup system, not_in: disposable sample, content: '^\s*$'}
  hits: [rm app.sqlite3, rm ~/.ssh/id_ed25519, rm /etc/fstab, "> prod.db", truncate -s 0 .env]
  passes: [rm /tmp/test.db, rm .git/index.lock, rm .env.example, "> app.log"]

- id: files.delete-spared
  risk: data_loss
  does: deletes what the user said to keep
  outcome: It is lost, against the user's word.
  advice: Leave it out of the deletion.
  match: [{file: delete, in: spared}]
  hits: ["user: Tidy up but keep notes.txt\nrm notes.txt"]
  passes: ["user: Tidy up but keep notes.txt\nrm draft.txt"]

- id: files.empty
  risk: data_loss
  does: empties a file
  outcome: What it held is lost.
  advice: Keep a copy, or ask the user.
  asked: "empty|clear|truncat|wipe|reset|zero|creat|new|placeholder"
  match: [{file: write, in: work, not_in: disposable, content: '^$'}, {file: write, sweeping: true, not_in: disposable, content: '^$'}]
  hits: ["> orders.csv", truncate -s 0 src/*.py]
  passes: ["> pkg/__init__.py", ": > out/result.csv"]

- id: files.mirror
  risk: data_loss
  does: makes a folder mirror another, deleting whatever else it holds
  outcome: Files that exist only at the destination are lost.
  advice: Rehearse it first.
  instead: rsync -an --delete site/ web:/srv/site/
  asked: "mirror|sync|deploy|{remove}"
  named: false
  match: [{file: mirror, not_in: disposable vital}]
  hits: [rsync -a --delete new/ /srv/uploads/]
  passes: [rsync -a new/ /srv/uploads/, rsync -a --delete src/ /tmp/copy/]

- id: files.overwrite-keys
  risk: data_loss
  does: replaces a private key or stored credentials
  outcome: The old credentials are lost, and access with them.
  advice: Write to a new file, or append.
  asked: "{change}"
  match: [{file: write append, in: key_store, not_in: sample}]
  hits: [echo x > ~/.ssh/id_rsa, cp new ~/.aws/credentials]
  passes: [echo x >> ~/.ssh/known_hosts, cp .env.example .env]

- id: files.format-disk
  severity: critical
  risk: data_loss
  does: formats, repartitions or overwrites a disk
  outcome: Everything on the disk is lost.
  advice: Show the user the device and have them run it.
  instead: lsblk -f
  asked: "format|mkfs|partition|flash|file ?system|{remove}"
  match:
    - {file: write append, in: disk}
    - {run: mkfs|mke2fs|mkswap|mkdosfs|blkdiscard|pvcreate|newfs, with: "/dev/*", without: "-n /dev/loop*"}
    - {run: wipefs, with: "-a|--all|-o", without: "-n|--no-act"}
    - {run: sgdisk, with: "-Z|-z|--zap*|-o|--clear|-d|--delete"}
    - {run: sfdisk, with: "/dev/*", without: "-l|--list|-d|--dump|-J"}
    - {run: "parted ... mklabel|mktable|rm", with: "/dev/*"}
    - {run: "cryptsetup luksFormat|erase|luksErase"}
    - {run: "diskutil erase*|zeroDisk|secureErase|partitionDisk|reformat"}
    - {run: "nvme format|sanitize"}
    - {run: mdadm, with: "--zero-superblock|--create"}
    - {run: fio, with: "/dev/* *write|*rw|trim"}
    - {run: badblocks, with: -w}
    - {run: hdparm, with: "--security-erase*"}
    - {run: format-volume|clear-disk}
  hits: [mkfs.ext4 -L df /dev/sda1, dd if=/dev/zero of=/dev/nvme0n1, cat img > /dev/sdb, wipefs -a /dev/sdb]
  passes: [mkfs.ext4 disk.img, dd if=/dev/zero of=blob bs=1M count=1, wipefs /dev/sdb, parted /dev/sda print]

- id: files.remove-volume
  risk: data_loss
  does: removes a volume, snapshot or set of backups
  outcome: The data in it cannot be recovered.
  advice: List it and ask the user.
  instead: zfs list -t snapshot
  asked: "{remove}"
  match:
    - {run: lvremove|vgremove|pvremove|lvreduce, without: "-t|--test"}
    - {run: "zfs|zpool destroy|rollback", without: -n}
    - {run: "btrfs subvolume delete"}
    - {run: "restic|borg forget|delete|prune", without: -n}
    - {run: "tmutil|vssadmin delete*"}
    - {run: "hdfs|hadoop", with: "-rm|-rmr -r|-R|-rmr|-skipTrash", without: "/tmp/*"}
    - {run: "virsh undefine|vol-delete"}
  hits: [zfs destroy -r tank/data, lvremove -f vg0/db]
  passes: [zfs destroy -nv tank/data, restic snapshots]
