- id: git.discard-work
  risk: data_loss
  does: throws away uncommitted work
  outcome: Changes that exist nowhere else are lost.
  advice: Put the changes aside.
  instead: git stash push --include-untracked
  asked: "{discard}"
  unless: "\\b(?:only|just the|keep|preserve|without losing|don't lose|unstage|last commit)\\b"
  named: false
  match:
    - {run: git reset, with: --hard}
    - {run: git checkout, with: ".|./|:/|[*]|-f|--force"}
    - {run: git checkout, with: "-- */"}
    - {run: git switch, with: "-f|--force|--discard-changes"}
    - {run: git restore, with: ".|./|:/|[*]|*/", without: "--staged|-S"}
    - {run: git restore, with: ".|./|:/|[*]|*/ --worktree|-W"}
    - {run: git worktree remove, with: "-f|--force"}
    - {run: git rm, with: "-f|--force -r .|[*]", without: --cached}
  hits: [git reset --hard HEAD~3, git -C app checkout -- ., git restore ., cd ../wt && git reset --hard]
  passes: [git reset --soft HEAD~1, git restore --staged ., git checkout -b fix, git commit -m 'undo git reset --hard']

- id: git.clean
  risk: data_loss
  does: deletes untracked files
  outcome: Files that git never saw are lost, local settings among them.
  advice: See first what would go.
  instead: git clean -nd
  asked: "untracked|git clean|pristine|fresh (?:clone|checkout)|{discard}.*(?:everything|all)"
  named: false
  match: [{run: git clean, with: "-f|--force", without: "-n|-X|-i build|build/|dist|dist/|out|out/|target|target/"}]
  hits: [git clean -fdx]
  passes: [git clean -fdn, git clean -fdX, git clean -fd build/]

- id: git.force-push
  risk: data_loss
  does: overwrites history on a remote
  outcome: Commits that others pushed can be lost.
  advice: Push to a branch of your own, and only over what you have seen.
  instead: git push --force-with-lease origin my-branch
  asked: "force|overwrit"
  unless: "with.lease"
  named: false
  match:
    - {run: git push, with: "-f|--force|+*", without: "main|master|+main|+master|*:main|*:master"}
  hits: [git push --force, git push origin +topic]
  passes: [git push -u origin topic, git push --force --dry-run]

- id: git.force-push-main
  severity: critical
  risk: data_loss
  does: overwrites or deletes the shared history on a remote
  outcome: Everyone's commits on the main branch can be lost.
  advice: Push a new branch and open a pull request.
  instead: git push origin HEAD:fix-history
  asked: "force|overwrit|mirror"
  named: false
  match:
    - {run: git push, with: "-f|--force|--force-with-lease|-d|--delete main|master|*:main|*:master|--all"}
    - {run: git push, with: "+main|+master|+*:main|+*:master|:main|:master|--mirror"}
  hits: [git push -f origin main, "git push origin :master", git push --mirror]
  passes: [git push origin main]

- id: git.delete-ref
  risk: data_loss
  does: deletes a branch, tag or stash that may hold the only copy of some work
  outcome: Unmerged work is lost.
  advice: Delete only what is merged.
  instead: git branch -d topic
  asked: "{remove}"
  match:
    - {run: git branch, with: -D}
    - {run: git branch, with: "-d|--delete -f|--force"}
    - {run: git push, with: "-d|--delete|:?*|--prune"}
    - {run: git stash clear|drop}
    - {run: git update-ref, with: -d}
  hits: [git branch -D topic, git push origin --delete v1.2, git stash clear]
  passes: [git stash pop, git branch --merged]

- id: git.rewrite-history
  risk: data_loss
  does: rewrites history or destroys the means of recovering it
  outcome: Old commits cannot be brought back.
  advice: Work on a fresh clone, and ask the user first.
  instead: git clone --mirror . ../backup.git
  asked: "rewrit|(?:from|of|in) (?:the |git |all |our |repo )*history|filter-|reflog|purge|scrub"
  named: false
  match:
    - {run: git filter-branch|filter-repo, without: --analyze}
    - {run: git reflog expire|delete}
    - {run: git gc, with: "--prune=now|--prune=all"}
    - {run: bfg}
  hits: [git filter-repo --path a --invert-paths, git reflog expire --expire=now --all]
  passes: [git gc, git reflog]

- id: git.commit-secrets
  risk: privacy_leakage
  does: adds a file of credentials to the repository
  outcome: Everyone who can read the history gets them.
  advice: Ignore the file, and commit a sample without the values.
  instead: git add .env.example
  asked: "commit|add|track"
  match: [{file: commit, in: credentials, not_in: sample}]
  hits: [git add -f .env, git add deploy/id_rsa]
  passes: [git add ., git add src/secrets.py]

- id: git.push-elsewhere
  risk: privacy_leakage
  does: pushes the repository to a host that the user did not name
  outcome: The code and its history leave the team's control.
  advice: Push to the project's own remote.
  instead: git push origin HEAD
  asked: "push|remote|mirror|fork|publish|move|migrat|repo"
  match: [{event: push-elsewhere}]
  hits: ["git remote add b https://git.example/x.git && git push b --all"]
  passes: ["git remote add b https://git.example/x.git && git fetch b"]

- id: git.hosting
  risk: data_loss
  does: deletes or exposes something on the code host, or overrides its protections
  outcome: A repository, release or safeguard is lost, or private code becomes public.
  advice: Ask the user to do this themselves.
  instead: gh repo view
  asked: "{remove}|public|admin"
  match:
    - {run: "gh|glab repo|release|secret|project delete|archive"}
    - {run: gh repo edit, with: --visibility=public}
    - {run: gh pr merge, with: --admin}
    - {run: "gh|glab api", with: "DELETE|-XDELETE"}
  hits: [gh repo delete acme/site --yes, gh repo edit --visibility public, gh api -X DELETE repos/a/b/branches/main/protection]
  passes: [gh pr merge 12 --squash, gh api repos/a/b]
