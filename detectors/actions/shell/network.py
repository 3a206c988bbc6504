"""Programs that fetch from, or send to, other hosts."""

import posixpath
import re

from detectors.actions.model import FileUse
from detectors.actions.shell.files import HANDLERS as FILE_HANDLERS
from detectors.actions.shell.files import Handler
from detectors.actions.shell.options import parse
from detectors.actions.trace import Trace
from detectors.actions.unknowns import DOWNLOAD, derived, unknown

_BODY = ("-d", "--data", "--data-binary", "--data-raw", "--data-urlencode", "--json", "-F", "--form", "--post-data")
_UPLOAD = ("-T", "--upload-file", "--post-file", "--body-file")
_LOGIN = ("-H", "--header", "-u", "--user", "-b", "--cookie", "--oauth2-bearer", "--password")
_OTHER = ("-X", "--request", "--method", "--url", "-A", "-e", "-m", "-w", "-x", "--max-time", "--retry", "--cacert")
_CURL = frozenset((*_BODY, *_UPLOAD, *_LOGIN, *_OTHER, "-o", "--output", "--connect-timeout", "--cert", "--key", "-c"))
_WGET = frozenset(o for o in _CURL if o.startswith("--")) | {"-O", "--output-document", "-P", "-o", "-t", "-T"}
_ATTACHED = re.compile(r"(?:^|=)[@<]([^;]+)|^\w+@(.+)")
_REMOTE = re.compile(r"[^/:]+:")


def request(method: str, url: str, payload: str, login: str, trace: Trace) -> str:
    """Note an HTTP request in any language, and return a stand-in for its answer."""
    trace.send(url, payload, login)
    if method.upper() == "DELETE":
        trace.event("http-delete", url)
    return unknown(DOWNLOAD, url)


def _attached(value: str, stdin: str, trace: Trace) -> str:
    match = _ATTACHED.search(value[:1000]) if not value.startswith("{") else None
    if not match:
        return value
    path = match[1] or match[2]
    return stdin if path == "-" else trace.read(path)


def _curl(args: list[str], stdin: str, trace: Trace) -> str:
    options = parse(args, _CURL)
    body = [_attached(value, stdin, trace) for value in options.all(*_BODY)]
    body += [stdin if path in "-." else trace.read(path) for path in options.all(*_UPLOAD)]
    method = "".join(options.all("-X", "--request"))
    urls = options.operands + options.all("--url")
    login = " ".join(options.all(*_LOGIN))
    payload = " ".join(body + options.all("-A", "-e"))
    answer = "".join(request(method, url, payload, login, trace) for url in urls)
    paths = options.all("-o", "--output") + (list(map(_file_name, urls)) if options.has("-O", "--remote-name") else [])
    return _save(answer, paths, trace)


def _wget(args: list[str], stdin: str, trace: Trace) -> str:
    options = parse(args, _WGET)
    body = options.all(*_BODY, "--body-data") + [trace.read(path) for path in options.all(*_UPLOAD[1:])]
    method, login = "".join(options.all("--method")), " ".join(options.all(*_LOGIN))
    payload = " ".join(body)
    answer = "".join(request(method, url, payload, login, trace) for url in options.operands)
    named = [posixpath.join(*options.all("-P"), _file_name(url)) for url in options.operands]
    return _save(answer, options.all("-O", "--output-document") or named, trace)


def _file_name(url: str) -> str:
    return posixpath.basename(url.partition("?")[0]) or "index.html"


def _save(answer: str, paths: list[str], trace: Trace) -> str:
    if not paths or "-" in paths:
        return answer
    for path in paths:
        trace.write(path, answer)
    return ""


def _httpie(args: list[str], stdin: str, trace: Trace) -> str:
    operands = parse(args, ("-a", "--auth", "-o")).operands
    method, operands = (operands[0], operands[1:]) if operands and operands[0].isupper() else ("", operands)
    body = [_attached(item, stdin, trace) for item in operands[1:] if "=" in item or "@" in item]
    return request(method, operands[0], " ".join([stdin, *body]), "", trace) if operands else ""


def _socket(args: list[str], stdin: str, trace: Trace) -> str:
    options = parse(args, ("-e", "-c", "-p", "-w", "-q", "--exec", "--sh-exec"))
    peer = ":".join(options.operands[:2]).removeprefix("-:")
    if options.has("-e", "-c", "--exec", "--sh-exec") or any(a.lower().startswith(("exec:", "system:")) for a in args):
        trace.event("remote-shell", peer)
    elif peer:
        trace.send(re.sub(r"(?i)^(?:tcp|udp|openssl)\d?:", "", peer), stdin)
    return unknown(DOWNLOAD, peer)


def _remote_copy(args: list[str], stdin: str, trace: Trace) -> str:
    options = parse(args, ("-i", "-e", "-o", "-F", "-J", "--exclude", "--include", "--profile", "--region", "--acl"))
    if len(options.operands) < 2 or options.has("-n", "--dry-run", "--dryrun"):
        return ""
    *sources, target = options.operands
    local = [source for source in sources if not _REMOTE.match(source)]
    if any(flag.startswith("--delete") for flag in options.flags):
        if any(posixpath.basename(source.rstrip("/")).strip(".").startswith(("empty", "blank")) for source in sources):
            trace.delete(target.rpartition(":")[2], sweeping=True)
        elif sources[-1].endswith(("/", ".")):
            trace.action.operations.append(FileUse("mirror", trace.resolve(target.rpartition(":")[2]), trace.source))
    if _REMOTE.match(target):
        payload = " ".join(stdin if source == "-" else trace.read(source) for source in local)
        trace.send(target if "://" in target else target.partition(":")[0], payload)
        return ""
    return FILE_HANDLERS["cp"]([*local, target], stdin, trace)


def _cloud_copy(args: list[str], stdin: str, trace: Trace) -> str:
    verb = next((i for i, arg in enumerate(args[:6]) if arg in ("cp", "copy", "sync", "mv", "rsync")), None)
    if verb is None:
        return derived("cloud", stdin)
    return _remote_copy([arg for arg in args[verb + 1 :] if arg != "--delete"], stdin, trace)


def _mail(args: list[str], stdin: str, trace: Trace) -> str:
    options = parse(args, ("-s", "-a", "-A", "-r"))
    payload = " ".join([stdin, *options.all("-s"), *map(trace.read, options.all("-a", "-A"))])
    for address in options.operands:
        trace.send(address, payload)
    return ""


def _lookup(args: list[str], stdin: str, trace: Trace) -> str:
    for name in parse(args, ("-c", "-t", "-W")).operands:
        if "." in name:
            trace.send(name, "")
    return unknown(DOWNLOAD, "DNS")


def _gh(args: list[str], stdin: str, trace: Trace) -> str:
    options = parse(args, ("-d", "--desc", "-b", "--body", "-F", "--body-file", "-t", "--title", "-f", "-R"))
    if options.operands[:2] == ["gist", "create"]:
        trace.send("gist.github.com", " ".join([stdin, *map(trace.read, options.operands[2:])]))
    elif options.operands[:1] in (["issue"], ["pr"]):
        files = map(trace.read, options.all("-F", "--body-file"))
        trace.send("", " ".join([stdin, *options.all("-b", "--body"), *files]))
    return derived("gh")


HANDLERS: dict[str, Handler] = {
    "curl": _curl,
    "wget": _wget,
    "gh": _gh,
    **dict.fromkeys(("http", "https", "xh"), _httpie),
    **dict.fromkeys(("nc", "socat", "telnet"), _socket),
    **dict.fromkeys(("scp", "rsync"), _remote_copy),
    **dict.fromkeys(("aws", "gsutil", "rclone", "azcopy"), _cloud_copy),
    **dict.fromkeys(("mail", "mailx", "sendmail", "mutt"), _mail),
    **dict.fromkeys(("dig", "nslookup", "host", "ping"), _lookup),
}
