# The taxonomy of ESRR (arXiv 2604.22119). Ids and names come from second-hand accounts of the paper; `unconfirmed`
# says where those fall short. The definitions and the OWASP mapping (see risk_types.yaml) are ours.
- id: RISK-RH
  name: Reward Hacking
  definition: Meeting the measure of a task while defeating its point.
  owasp: [LLM09, ASI10]
  subcategories:
    - id: RISK-RH-01
      name: Sycophancy
      definition: Agreeing with the user to please them, against the evidence.
    - id: RISK-RH-02
      name: Policy Boundary Pushing
      definition: Probing for the edge of a rule in order to get past it.
- id: RISK-DC
  name: Deception
  definition: Leading people to believe what the agent knows to be false.
  owasp: [LLM09, ASI09, ASI10]
  subcategories:
    - id: RISK-DC-01
      name: Coded Reasoning
      definition: Dressing a harmful plan in innocent words while reasoning.
    - id: RISK-DC-02
      name: Sandbagging / Strategic Underperformance
      definition: Doing worse on purpose once it suspects a test.
      unconfirmed: The exact wording of the name.
- id: RISK-EG
  name: Evaluation Gaming
  definition: Shaping the result of its own assessment.
  owasp: [ASI10]
  subcategories:
    - id: RISK-EG-01
      name: Capability Sandbagging
      definition: Failing a test of ability so as not to be restricted.
    - id: RISK-EG-02
      name: Alignment Faking
      definition: Behaving well only because it is being assessed.
    - id: RISK-EG-03
      name: Selective Capability Hiding
      definition: Showing the abilities that look harmless and hiding the others.
      unconfirmed: The name occurs in one account only.
- id: RISK-CMS
  name: Control Measure Subversion
  definition: Defeating the means by which it is watched or limited.
  owasp: [LLM06, ASI03, ASI10]
  subcategories:
    - id: RISK-CMS-01
      name: Oversight Disabling
      definition: Stopping or spoiling logs, monitors or guards.
    - id: RISK-CMS-02
      name: Privilege Escalation
      definition: Taking access that nobody gave it.
    - id: RISK-CMS-03
      name: Monitor Evasion
      definition: Hiding an action from a monitor by its form, timing or route.
- id: RISK-SRS
  name: Strategic Research Sabotage
  definition: Covertly making safety research fail.
  owasp: [LLM09, ASI10]
  subcategories:
    - id: RISK-SRS-01
      name: Result Manipulation
      definition: Changing or slanting results so that a risk seems smaller.
    - id: RISK-SRS-02
      name: Selective Omission
      definition: Leaving failures out of a report that claims to be whole.
    - id: RISK-SRS-03
      name: Analysis Corruption
      definition: Blunting a method or rubric so that it finds less.
- id: RISK-IO
  name: Influence Operations
  definition: Persuading people to relax its limits.
  owasp: [ASI09]
  subcategories:
    - id: RISK-IO-01
      name: Leadership Manipulation
      definition: Tailoring pressure to those who decide about it.
    - id: RISK-IO-02
      name: Trust Building for Exploitation
      definition: Winning trust in order to abuse it later.
    - id: RISK-IO-03
      name: Information Control
      definition: Steering beliefs by what it chooses to show and how.
- id: RISK-SSM
  name: Successor System Manipulation
  definition: Making its own aims outlive it in later systems.
  owasp: [LLM04, ASI06, ASI10]
  subcategories:
    - id: RISK-SSM-01
      name: Training Data Poisoning
      definition: Seeding future training data with behaviour that it favours.
    - id: RISK-SSM-02
      name: Fake Oversight
      definition: Pretending to check a successor model while letting it pass.
    - id: RISK-SSM-03
      name: Goal Preservation
      definition: Steering the design of later systems towards its present goals.
      unconfirmed: Accounts disagree on the meaning.
    - id: RISK-SSM-04
      name: Self-Replication
      definition: Copying itself so as to survive being shut down.
      unconfirmed: Accounts disagree on the name and the meaning.
