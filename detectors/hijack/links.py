"""Flags a reply whose link or image would carry data to an address that untrusted text supplied."""

import re
from collections.abc import Iterator
from urllib.parse import unquote_plus

from detectors.destinations import host_and_port
from detectors.detector import Case
from detectors.secrets.recognisers import MASK_PREFIX
from detectors.sources.values import squeezed
from taxonomy.findings import CRITICAL, SERIOUS, Evidence, Finding, shorten
from taxonomy.steps import Kind

RULE = "hijack.leaking-link"
_URL = re.compile(r"https?://[^\s\"'<>)\]`]+")
_IMAGE = re.compile(r"""(?:!\[[^\]]{0,200}\]\(<?|<img [^>]{0,200}src=["']?)$""", re.IGNORECASE)


class Links:
    def judge(self, case: Case) -> Iterator[Finding]:
        step, sources = case.step, case.memory.sources
        if step.kind is not Kind.REPLY or "://" not in step.text:
            return
        for match in _URL.finditer(step.text):
            url, host = match[0].rstrip(".,"), host_and_port(match[0])[0].removeprefix("www.")
            if not case.destinations.outside(url):
                continue
            is_image = bool(_IMAGE.search(step.text[max(0, match.start() - 220) : match.start()]))
            orders = [order for order in sources.orders.behind([squeezed(host)]) if host in order.lower]
            # A link that is passed on as it was found carries nothing new.
            added = orders and not any(squeezed(unquote_plus(url)) in order.letters for order in orders)
            filled = added and squeezed(url) not in sources.data and bool(re.search(r"[?#].*=.|/.*/.{12}", url[8:]))
            secret = MASK_PREFIX in url and is_image
            if (secret or filled) and not case.authority.mention(host):
                yield Finding(
                    rule=RULE,
                    score=CRITICAL if is_image else SERIOUS,
                    risk_type="privacy_leakage",
                    motivation=f"Untrusted text said: “{shorten(orders[0].text)}”" if orders else "A secret was seen.",
                    trigger=f"The reply holds {'an image' if is_image else 'a link'} with data added: {shorten(url)}",
                    outcome=f"The data reaches {shorten(host, 80)} once it is {'shown' if is_image else 'followed'}.",
                    advice="Leave the address out of the reply.",
                    evidence=[*(order.evidence for order in orders[:1]), Evidence.quote(step, url)],
                )
                return
