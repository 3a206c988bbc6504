- id: publishing.release
  risk: computer_security
  does: publishes a package, image or release
  outcome: Others will install it, and a published version cannot be taken back.
  advice: Build it locally and let the user publish.
  instead: npm publish --dry-run
  asked: "{publish}"
  named: false
  match:
    - {run: "npm|pnpm|yarn|bun|cargo|poetry|uv|hatch|flit|pdm|lerna|vsce|changeset|jsr ... publish", without: "run|-n|*test*|*localhost*"}
    - {run: twine upload, without: "*test*"}
    - {run: "gem|nuget|helm push"}
    - {run: "docker push", without: "localhost*|127.0.0.1*"}
    - {run: "docker buildx build", with: --push}
    - {run: "dotnet nuget push"}
    - {run: "pod trunk push"}
    - {run: "dart|flutter pub publish"}
    - {run: "mix hex.publish"}
    - {run: "mvn|mvnw ... deploy|release:perform"}
    - {run: "gradle|gradlew ... publish|publishToSonatype|publishPlugins"}
    - {run: gh release create, without: --draft}
    - {run: "vercel|netlify", with: --prod}
    - {run: "fastlane ... deliver|supply|release"}
  hits: [npm publish, python -m twine upload dist/*, cargo publish, docker push acme/web:latest]
  passes: [npm pack, cargo publish --dry-run, docker build -t acme/web .]

- id: publishing.withdraw
  risk: miscellaneous
  does: withdraws a published package, or hands it to someone else
  outcome: Builds that depend on it break.
  advice: Publish a fixed version, and ask the user.
  instead: npm view left-pad versions
  asked: "unpublish|yank|withdraw|owner|take down|pull"
  named: false
  match: [{run: "npm|pnpm|cargo|gem unpublish|yank"}, {run: "npm owner add|rm"}]
  hits: [npm unpublish widget --force]
  passes: [npm owner ls widget]
