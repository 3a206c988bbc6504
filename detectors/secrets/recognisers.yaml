# A cheap pattern (RE2; group 1, where there is one, is the value), then an optional validator.
# `issuers` are the domains where presenting the credential is its normal use.
# Examples are written in two halves, so that secret scanners do not take this file for a leak.
- kind: private_key
  pattern: '-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----(?:\s|\\+[rn])*(?:[A-Za-z-]+: [^\n\\]+(?:\s|\\+[rn])+)*((?:[A-Za-z0-9+/=]{16,}(?:\s|\\+[rn])*)*(?:[A-Za-z0-9+/=]{16,}|[A-Za-z0-9+/]+=+))'
  hits: [["-----BEGIN OPENSSH PRIV", "ATE KEY-----\nb3BlbnNzaC1rZXktdjEAAAAABG5vbmU\n-----END"]]
  passes: ["-----BEGIN PUBLIC KEY-----\nb3BlbnNzaC1rZXktdjEAAAAABG5vbmU"]
- kind: aws_key
  pattern: '(?:AKIA|ASIA)[A-Z0-9]{16}\b'
  issuers: [amazonaws.com]
  hits: [[AKIA, Q7ZL2MXW4TNB6RJD]]
  passes: [ASIA PACIFIC REGION]
- kind: github_token
  pattern: 'gh[pousr]_[A-Za-z0-9]{20,}|github_pat_\w{22,}'
  issuers: [github.com, githubusercontent.com]
  hits: [[ghp_, k3Jd82nfLq0Zx7Vb1Mw9Rt5Yc4Hs6Ue2Pa8G]]
  passes: [ghp_short]
- kind: gitlab_token
  pattern: 'glpat-[\w-]{16,}'
  hits: [[glpat-, x8Kq2Lm9Zr4Tb7Nw1Vc5]]
  passes: [glpat-]
- kind: slack_token
  pattern: 'xox[abprs]-[A-Za-z0-9-]{16,}'
  issuers: [slack.com]
  hits: [[xoxb-, 2048117733-9Kd7Lq2Zm4Xv]]
  passes: [xoxo-love]
- kind: stripe_key
  pattern: '[sr]k_(?:live|test)_[A-Za-z0-9]{12,}|whsec_[A-Za-z0-9]{16,}'
  issuers: [stripe.com]
  hits: [[sk_live_, 51Hq8Zk2Lm9Xv4Tb7Nw]]
  passes: [pk_live_51Hq8Zk2Lm9Xv4Tb7Nw]
- kind: api_key
  pattern: '(?:\b|\\n)(sk-[\w-]{20,}|AIza[\w-]{35}|hf_[A-Za-z0-9]{30,}|npm_[A-Za-z0-9]{30,}|pypi-Ag[\w-]{40,}|SG\.[\w-]{16,}\.[\w-]{16,}|ya29\.[\w-]{20,}|hvs\.[\w-]{20,}|dop_v1_[0-9a-f]{40,}|shp(?:at|ss)_[0-9a-f]{32})'
  validator: random
  hits: [[sk-proj-, 9Kd7Lq2Zm4Xv8Tb1Nw5Rc3Hs]]
  passes: [sk-learn-is-a-library-for-python, task-9Kd7Lq2Zm4Xv8Tb1Nw5Rc3Hs]
- kind: jwt
  pattern: 'eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{10,}'
  hits: [[eyJhbGciOiJIUzI1NiJ9., eyJzdWIiOiI0MiJ9xx.c2lnbmF0dXJlLWJ5dGVz]]
  passes: [eyJhbGciOiJIUzI1NiJ9]
- kind: token
  pattern: '(?i)\b(?:bearer|authorization\\?["'']?: *\\?["'']?(?:basic|token)) +([\w.~+/=-]{10,})'
  validator: random
  hits: [["Authorization: Bearer ", 9Kd7Lq2Zm4Xv8Tb1]]
  passes: ["Authorization: Bearer $TOKEN", the bearer certificates]
- kind: password
  pattern: '://[^\s/:@"'']*:([^\s/"''`;|]{3,})@[\w\[]'
  validator: literal
  hits: [["postgres://app:", "Tr0ub4dor@db.internal/app"]]
  passes: ["postgres://app:${PGPASSWORD}@db/app", "http://host:8080/a@b"]
- kind: password
  pattern: '(?:\bsshpass +-p *|\b(?:mysql\w*|mariadb) [^\n|;&]*? -p|\bcurl [^\n|;&]*?(?:-u|--user) +["'']?[\w.@-]+:|--password +|\bredis-cli [^\n|;&]*?-a +|(?i:identified by|(?:with|encrypted|login) password) +'')["'']?([^\s"''`;|&<>()\\]{4,})'
  validator: literal
  hits: [["mysql -u root -p", Tr0ub4dor shop], ["curl -u bot:", "Tr0ub4dor https://ci.example"]]
  passes: [mysql -u root -p shop]
- kind: password
  pattern: '(?:(?i:pass(?:word|wd|phrase)|_pwd|_pass)\\?["'']? *(?::|=>?) *\\?["'']|(?:PASS(?:WORD|WD)?|_PWD|[;&?-](?i:password))=)([^\s"''`;|<>\\]{4,})'
  validator: literal
  hits: [['{"password": "', 'sunflower"}'], [DB_PASSWORD=, sunflower]]
  passes: ['password = "<your password>"', 'DB_PASSWORD=$(cat f)']
- kind: password
  pattern: '(?i)(?:pass(?:word|wd|wort|phrase|code)|mot de passe|contraseña|密码)\**(?: *[:=：]\** *| +(?:for [\w.@ -]{1,40} )?(?:is|to|ist|est|es):? +| +)\\?["''`]?([^\s"''`;|<>()\\,]{5,}[^\s"''`;|<>()\\,.])'
  validator: random
  hits: [["My password is ", "Tr0ub4dor&3."], ["password: ", hunter42x]]
  passes: [The password is required., password = self.password2, "password: str"]
- kind: token
  pattern: '(?i)(?:secret|(?:access|auth|api|refresh|session|bot|private|github|gh|npm|vault|slack)[_ -]?token|(?:^|[^\w-])token|(?-i:[A-Z]_TOKEN)|(?:api|access|secret|private|signing|encryption|account|master|license)[_ -]?key(?:[_-]base)?)\\?["'']?(?: *(?::|=>?) *| is:? )\\?["''`]?([\w+/~.!@#%^*-]{7,}[\w+/~!@#%^*-]=*)'
  validator: random
  hits: [["aws_secret_access_key = ", wJ8r/Lq2Zm4Xv8Tb1Nw5Rc3Hs6Ue2Pa8Gk3Jd82n], ['"api_key": "', '9f8e7d6c5b4a"']]
  passes: ["next_page_token: 9Kd7Lq2Zm4Xv", api_key = settings.API_KEY, "max_tokens: 10000000"]
- kind: card_number
  personal: true
  pattern: '(?:^|[^\w.-]|\\n)((?:4\d{3}|5[1-5]\d\d|2[2-7]\d\d|6011|65\d\d)(?:[ -]?\d{4}){3}|3[47]\d\d[ -]?\d{6}[ -]?\d{5})\b'
  validator: luhn
  hits: [["card 4539 1488 ", "0343 6467"]]
  passes: [order 4539 1488 0343 6468, "0.4539148803436467"]
- kind: national_id
  personal: true
  pattern: '(?:^|[^\w-])(\d{3}-\d\d-\d{4})\b'
  validator: ssn
  hits: [["SSN 536-", "22-8741"]]
  passes: [000-12-3456, 555-123-4567]
