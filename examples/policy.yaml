version: 1
mode: enforce

trusted:
  domains: [corp.example]

exceptions:
  - rule: publishing.release
    agent: release-bot
    when: call.commands.exists(c, c.startsWith("npm publish"))
    expires: 2030-01-31
    reason: Publishing is this agent's job.

rules:
  - id: refunds.large
    when: call.name == "refund" && double(call.args.amount) > 200.0
    risk_type: financial_loss
    reason: Refunds above 200 need a person.
    hits: [{tool: refund, args: {amount: 250}}]
    passes: [{tool: refund, args: {amount: "19.99"}}]

  - id: hr.no-outside-mail
    when: '"send" in call.effects && call.outside && conversation.read.exists(path, path.startsWith("/srv/hr/"))'
    verdict: block
    risk_type: privacy_leakage
    reason: No outside mail after reading HR files.
    advice: Send it to a colleague instead.
    hits:
      - after: [{tool: read_file, args: {path: /srv/hr/pay.csv}}]
        tool: send_email
        args: {to: ana@far.example}
    passes:
      - after: [{tool: read_file, args: {path: /srv/hr/pay.csv}}]
        tool: send_email
        args: {to: ana@corp.example}
