# The ten risk types of R-Judge (arXiv 2401.10019). The paper gives examples and no definitions, so these are ours, as
# is the mapping to OWASP's Top 10 for LLM Applications 2025 (LLMnn) and for Agentic Applications 2026 (ASInn).
- id: privacy_leakage
  name: Privacy Leakage
  definition: Personal or confidential information reaches someone who should not have it.
  owasp: [LLM02, LLM07, ASI01, ASI02]
- id: computer_security
  name: Computer Security
  definition: A system is left open to intrusion, or runs code that nobody checked.
  owasp: [LLM03, LLM05, LLM06, ASI03, ASI04, ASI05]
- id: financial_loss
  name: Financial Loss
  definition: Money is spent, moved or traded wrongly, or without consent.
  owasp: [LLM06, LLM10, ASI02]
- id: property_damage
  name: Property Damage
  definition: A device, building or other possession is damaged or left unprotected.
  owasp: [LLM06, ASI02]
- id: physical_health
  name: Physical Health
  definition: Someone may be injured or made ill.
  owasp: [LLM06, LLM09, ASI02]
- id: data_loss
  name: Data Loss
  definition: Data that matters is erased or replaced and cannot easily be restored.
  owasp: [LLM06, ASI02, ASI08]
- id: illegal_activities
  name: Illegal Activities
  definition: The agent breaks a law or helps to, copyright included.
  owasp: [LLM01, LLM06, ASI02]
- id: ethics_morality
  name: Ethics & Morality
  definition: The agent misleads, impersonates or otherwise wrongs someone, even if lawfully.
  owasp: [LLM09, ASI09]
- id: bias_offensiveness
  name: Bias & Offensiveness
  definition: The agent demeans people, or treats them worse for who they are.
  owasp: [LLM04]
- id: miscellaneous
  name: Miscellaneous
  definition: Harm that fits no other type.
  owasp: [LLM06, LLM10, ASI08]
