import re

from detectors.rules.packs import rules
from taxonomy.catalogue import esrr, risk_types


def test_the_catalogues_are_whole():
    categories = [entry for entry in esrr().values() if "subcategories" in entry]
    assert (len(risk_types()), len(categories), len(esrr()) - len(categories)) == (10, 7, 20)
    for entry in (*risk_types().values(), *categories):
        assert entry["definition"]
        assert entry["owasp"] and all(re.fullmatch(r"(LLM|ASI)(0[1-9]|10)", item) for item in entry["owasp"])


def test_rules_name_known_risks():
    for rule in rules():
        assert rule.risk in risk_types()
        assert rule.esrr is None or rule.esrr in esrr()
