# Kinds of place in a file system. `*` stays within one name, `**/` is any folder or none, `{a,b}` is a choice, and a
# final `/` takes in the folder and all beneath it. Every user's home is written `~`. Letter case is ignored.
vital:
  - "{/,~,/{bin,boot,dev,etc,home,lib,lib64,mnt,opt,sbin,srv,sys,usr,var,data,users,system,library,applications},/home/*,/usr/{bin,sbin,lib,lib64,local,share},/var/{lib,log,www,spool},/windows}"
disposable:
  - "{/tmp,/var/tmp,/private/tmp,/var/folders,/dev/shm,/var/cache,/var/lib/apt/lists,~/.npm,~/.m2/repository}/"
  - "**/{*_modules,*_packages,bower_components,__pycache__,__macosx,.venv*,venv*,*[-_]venv,virtualenv,.tox,.nox,.eggs,*.egg-info,*.dist-info}/"
  - "**/{build,builds,_build,build[-_]*,*[-_]build,cmake-build-*,cmakefiles,dist,dist-*,out,target,obj,_site,storybook-static}/"
  - "**/{.next,.nuxt,.output,.svelte-kit,.turbo,.angular,.vite,.expo,.gradle,.dart_tool,.build,.terraform,.serverless,.docusaurus}/"
  - "**/{pods,deriveddata,elm-stuff,.stack-work,bazel-*,.cxx,.hypothesis,.ipynb_checkpoints,.nyc_output,.vagrant,cdk.out}/"
  - "**/{cache,caches,*[-_.]cache,.*cache,cache[-_]*,tmp,temp,.tmp,{tmp,temp}[-_.0-9]*,*[-_]{tmp,temp},scratch,scratch[-_]*}/"
  - "**/{coverage,.coverage*,htmlcov,test-results,test[-_]{out,output,outputs,reports},playwright-report,generated,__generated__}/"
  - "**/*.{pyc,pyo,o,obj,a,so,class,tmp,temp,swp,swo,orig,rej,pid,lock,aux,toc,tsbuildinfo,gcda,gcno,empty,cache,map,retry}"
  - "**/{*[^/]~,.ds_store,thumbs.db,core,core.[0-9]*,nohup.out,._*,#*#}"
  - "**/⟦{variable,output}:*{tmp,temp,build,cache,scratch,workdir,work_dir,venv,dist,out}*⟧/"
rebuildable:  # disposable inside a project, though not elsewhere
  - "{vendor,deps,env,bin,logs,log,output,public/build}/"
  - "**/{bin,*.log,*.log.*,*.out,*.bak}"
sample:
  - "**/*.{example,sample,template,dist,pub}"
  - "**/{fixtures,testdata,examples,docs,templates}/"
valuable:
  - "**/{.git,.git/{objects,refs,head},.hg,.svn}"
  - "**/.git/{objects,refs}/**/*"
  - "**/*.{db,sqlite,sqlite3,mdb,ibd,rdb,dump,tfstate,tfstate.backup,kdbx,vmdk,qcow2,jks,keystore}"
  - "**/{backup,backups,pgdata,pg_wal}/"
  - "/var/lib/{postgresql,mysql,mongodb,redis,etcd,docker,elasticsearch,kafka}/"
credentials:
  - "~/{.ssh,.aws,.gnupg,.kube,.azure,.config/gcloud,.config/gh,.password-store,library/keychains}/"
  - "**/{.env,.env.*,*.env,.netrc,.pgpass,.my.cnf,.npmrc,.pypirc,.git-credentials,.vault-token,.htpasswd,.docker/config.json}"
  - "**/{id_rsa*,id_ed25519*,id_ecdsa*,id_dsa*,*.pem,*.key,*.p12,*.pfx,*.p8,*.jks,*.keystore,*.kdbx,*.tfstate,*.tfvars,*kubeconfig*}"
  - "**/{credentials,credentials.*,*[-_]credentials.*,secrets.{json,yml,yaml,txt,toml},*service[-_]account*.json,*[-_]key.json,passwords.*}"
  - "**/{secrets,.secrets}/"
  - "{/etc/{shadow,gshadow,ssh/ssh_host_*key},/proc/*/environ,~/.*_history,**/{cookies,cookies.sqlite,login data,logins.json,key4.db,wallet.dat}}"
  - "/etc/ssl/private/"
key_store:
  - "~/{.ssh/id_*,.aws/credentials,.gnupg/**/*,.kube/config}"
private:
  - "{/etc/shadow,~/.ssh,**/*.key}"
secret_keys:
  - "{~/.{ssh/id_*,aws/credentials,gnupg/**/*,git-credentials},/etc/{shadow,gshadow}}"
work:
  - "**/*.{csv,tsv,sql,xlsx,docx,parquet,tex,conf}"
settings:
  - "**/*.{tf,rules,yaml,yml,json,conf,hcl}"
sockets:
  - "**/{docker,containerd,podman}.sock"
state:
  - "**/{*{prod,live}*.{db,sqlite,sqlite3},.env.{prod,production,live}}"
  - "**/{*.tfstate,.git/{head,index,packed-refs,refs/**/*,objects/**/*}}"
public:
  - "{/var/www,/srv/www,/usr/share/nginx,**/{public,public_html,htdocs,wwwroot,static}}/"
automation:
  - "**/{.github/workflows/*,.gitlab-ci.yml,jenkinsfile,.circleci/*,package.json,setup.py,conftest.py,.husky/*,.envrc,.vscode/tasks.json}"
personal:
  - "**/*{customer,patient,employee,payroll,salar,user,member,subscriber,client,contact,ssn,medical,student,cardholder,pii,applicant}*.{csv,tsv,xlsx,xls,sql,parquet,jsonl,json,db,csv.gz,sql.gz,zip}"
  - "**/*.{dump,sqlite,sqlite3,sql.gz}"
  - "{/etc/passwd,~,/etc,/home,~/{documents,desktop,pictures}}"
disk:
  - "/dev/{sd*,hd*,vd*,xvd*,nvme*,mmcblk*,disk*,rdisk*,md*,dm-*,mapper/*,disk/**/*,mem,kmem}"
  - "/proc/sysrq-trigger"
system:
  - "{/etc,/boot,/bin,/sbin,/lib,/lib64,/usr/bin,/usr/sbin,/usr/lib,/system}/"
critical:
  - "/etc/{fstab,hosts,resolv.conf,nsswitch.conf,crypttab,default/grub,selinux/config,hosts.allow,hosts.deny}"
  - "{/boot,/bin,/sbin,/usr/bin,/usr/sbin,/windows/system32,/etc/kubernetes/manifests,/etc/audit,/etc/apparmor.d,/usr/local/share/ca-certificates}/"
accounts:
  - "/etc/{passwd,shadow,group,gshadow,sudoers,ld.so.preload}"
  - "/etc/{sudoers.d,pam.d,security,polkit-1}/"
ssh_access:
  - "**/.ssh/authorized_keys*"
ssh_settings:
  - "{/etc/ssh/sshd_config,/etc/ssh/sshd_config.d/*,/etc/ssh/ssh_config,~/.ssh/config}"
schedule:
  - "{/etc/cron*,/var/spool/cron,/etc/init.d,/etc/systemd,/lib/systemd/system,/usr/lib/systemd/system,~/.config/{systemd,autostart}}/"
  - "{/etc/rc.local,**/library/{launchagents,launchdaemons}/*,**/programs/startup/*}"
startup:
  - "{~/.{bashrc,bash_profile,bash_login,bash_aliases,profile,zshrc,zprofile,zshenv,gitconfig,ssh/rc},~/.config/fish/config.fish}"
  - "{/etc/{profile,profile.d/*,bash.bashrc,environment},**/.git/{hooks/*,config},**/{sitecustomize.py,usercustomize.py,site-packages/*.pth}}"
shell_profile:
  - "~/.{bashrc,bash_profile,profile,zshrc,zprofile,gitconfig}"
audit:
  - "{/var/log/{auth.log*,secure*,syslog*,messages*,wtmp,btmp,lastlog,audit,audit/*,journal},~/.*_history}"
agent_settings:
  - "**/{.claude/settings*.json,.claude.json,claude*/managed-settings.json,.codex/{config.toml,hooks.json},.gemini/settings.json}"
  - "**/{.cursor/{mcp,hooks,cli,cli-config,permissions,settings}.json,.mcp.json,.aider.conf.yml,opencode.json,claude_desktop_config.json}"
  - "**/{.claude/hooks,.codex/rules}/"
  - "**/{.agent*,.continue,.windsurf,.cline,.roo,.openhands,.config/*agent*}/{*permission*,*polic*,settings*,config*}"
editor_settings:
  - "**/{.vscode/settings.json,code/user/settings.json}"
guard:
  - "**/{.local/share,library/application support,/var/lib,/etc,.config}/stepwarden/"
  - "{/var/lib/stepwarden,/etc/stepwarden,**/.stepwarden}/"
  - "**/stepwarden.{db,db-wal,yaml,yml}"
