"""What calls into Python's common libraries do."""

import codecs
import posixpath
import re
from dataclasses import dataclass

from detectors.actions.shell.commands import execute
from detectors.actions.shell.network import request
from detectors.actions.sql import looks_like_sql
from detectors.actions.trace import Trace
from detectors.actions.unknowns import OPAQUE, OUTPUT, RECORDS, VARIABLE, derived, origins, unknown
from detectors.encodings import from_base64, from_hex

Value = str | list["Value"]

_RUNS = re.compile(
    r"(?:.*\.)?(?:os\.(?:system|popen|exec\w+|spawn\w+)|subprocess\.\w+|pty\.spawn|pexpect\.\w+)|.*\.(?:exec_command|exec_run|sudo)|fabric\..*\.run|get_ipython\(\)\.system"
)
_HTTP_METHODS = frozenset(
    {"get", "post", "put", "patch", "delete", "head", "request", "urlopen", "Request", "urlretrieve"}
)
_UNCHANGED = frozenset(
    {
        "expanduser",
        "expandvars",
        "abspath",
        "realpath",
        "normpath",
        "resolve",
        "absolute",
        "strip",
        "rstrip",
        "encode",
        "decode",
        "as_posix",
        "str",
        "fspath",
        "text",
        "dedent",
        "sorted",
        "list",
        "compile",
        "closing",
        "SQL",
    }
)
_DECODERS = {"b64decode": from_base64, "urlsafe_b64decode": from_base64, "fromhex": from_hex, "unhexlify": from_hex}
_HANDLE = "⟦open⟧"  # precedes the path of a file that is open for writing


@dataclass(slots=True)
class Call:
    name: str  # dotted, with imports resolved
    owner: str  # the value that a method is called on
    args: list[Value]
    keywords: dict[str, Value]

    @property
    def method(self) -> str:
        return self.name.rpartition(".")[2]

    def arg(self, position: int, keyword: str = "") -> str:
        return text(self.args[position] if position < len(self.args) else self.keywords.get(keyword, ""))

    def everything(self) -> str:
        return text([*self.args, *self.keywords.values()])


def text(value: Value) -> str:
    return value if isinstance(value, str) else " ".join(map(text, value))


def call_library(call: Call, trace: Trace) -> Value:
    for follow in (_run, _strings, _paths, _files, _network):
        if (result := follow(call, trace)) is not None:
            trace.spend(len(result))
            return result
    if call.method in ("connect", "create_engine") and (file := call.arg(0).removeprefix("sqlite:///")).startswith(
        ("/", "~")
    ):
        trace.read(file)
    elif call.method in ("connect", "create_engine") and call.arg(0).endswith((":memory:", "sqlite://")):
        trace.assign("table *", "in memory")
    elif call.method == "to_sql" and call.keywords.get("if_exists") == "replace":
        trace.run("sql", f"DROP TABLE {call.arg(0, 'name')}")
    elif call.owner and not (call.method == "drop_all" and trace.variable("table *")):
        # Client libraries are known by their method names alone; the rule packs list those that matter.
        bare = not any(call.args) and not call.keywords
        trace.event(
            f"call.{call.method}" + "()" * bare,
            *call.everything().split()[:20],
            call.owner[:100],
            call.name.rpartition(".")[0],
        )
    return derived(f"{call.name[-60:]} {call.arg(0)[:12]}", call.owner, call.everything())


def _run(call: Call, trace: Trace) -> Value | None:
    if _RUNS.fullmatch(call.name):
        command = call.args[0] if call.args else call.keywords.get("args", "")
        if call.name.startswith(("os.exec", "os.spawn")):
            command = call.args[-1] if call.args and isinstance(call.args[-1], list) else call.args[1:]
        outer, stdin = trace.cwd, text(call.keywords.get("input", ""))
        if "cwd" in call.keywords:
            trace.cwd = trace.resolve(text(call.keywords["cwd"]))
        if isinstance(command, list):
            output = execute([text(word) for word in command], stdin, trace)
        else:
            output = trace.run("shell", command, stdin=stdin)
        trace.cwd = outer
        return output
    if call.name in ("exec", "eval", "builtins.exec", "pickle.loads", "marshal.loads"):
        return trace.run("python", call.arg(0)) if "loads" not in call.name or "⟦download" in call.arg(0) else None
    if call.method in ("execute", "executescript", "executemany", "exec_driver_sql", "query", "sql", "read_sql", "raw"):
        if not looks_like_sql(statement := call.arg(0)):
            return None
        trace.run("sql", statement)
        personal = re.search(r"(?i)\b(?:users|customers|patients|employees|ssn|email)\b", statement)
        return unknown(RECORDS, "a query") if personal and "count(" not in statement.lower() else ""
    if ".git." in call.name:  # GitPython
        flags = [f"--{name}" for name, value in call.keywords.items() if value == "True"]
        return execute(["git", call.method, *flags, *map(text, call.args)], "", trace)
    if call.name == "os.dup2" and "⟦" in call.arg(0) and call.arg(1) == "0":
        trace.event("remote-shell")
    return None


def _strings(call: Call, trace: Trace) -> Value | None:
    method, owner = call.method, call.owner
    if call.name == "codecs.decode" and "rot" in call.arg(1):
        return codecs.decode(call.arg(0), "rot13")
    if decoder := _DECODERS.get(method):
        return decoder(call.arg(0)) or derived("decoded", call.arg(0)) + unknown(OPAQUE, "decoded data")
    if method == "decompress":
        return derived("decoded", call.arg(0)) + unknown(OPAQUE, "decompressed data")
    if method in _UNCHANGED:
        on_value = method in ("strip", "rstrip", "encode", "decode", "resolve") or not call.args
        return owner if on_value else call.args[0]
    if call.name == "json.dumps":
        return call.arg(0)
    if call.name == "chr" and call.arg(0).isdecimal() and len(call.arg(0)) < 4:
        return chr(int(call.arg(0)))
    if method == "split" and not call.name.startswith(("os.", "re.")):
        return list((call.arg(0) if call.name == "shlex.split" else owner).split())
    if method == "join" and not call.name.endswith("path.join") and call.args:
        trace.spend(len(owner) * len(call.args[0]))
        return owner.join(map(text, call.args[0])) if isinstance(call.args[0], list) else call.args[0]
    if method == "format":
        values = iter(call.args)
        return re.sub(r"\{(\w*)\}", lambda m: text(call.keywords.get(m[1]) or next(values, "")), owner)
    if call.name in ("os.getenv", "os.environ.get"):
        return "~" if call.arg(0) == "HOME" else call.arg(1) or unknown(VARIABLE, call.arg(0))
    if call.name in ("len", "bool", "hash") or call.name.startswith("hashlib."):
        return derived(call.name)
    return None


def _paths(call: Call, trace: Trace) -> Value | None:
    method = call.method
    if method in ("Path", "PosixPath") or call.name.endswith("path.join"):
        return posixpath.join(*map(text, call.args or ["."]))
    if method == "joinpath":
        return posixpath.join(call.owner, *map(text, call.args))
    if call.name.endswith("Path.home"):
        return "~"
    if method in ("getcwd", "cwd"):
        return "."
    if method == "dirname":
        return call.arg(0) + "/.."
    if call.name.startswith("tempfile."):
        return "/tmp/" + unknown(OUTPUT, method)
    if call.name in ("glob.glob", "glob.iglob"):
        return call.arg(0)
    if method in ("glob", "rglob", "iterdir"):
        return posixpath.join(call.owner, "**" if method == "rglob" else "", call.arg(0) or "*")
    if call.name == "os.listdir":
        return "*"
    if call.name == "os.scandir":
        return call.arg(0) + "/*"
    if call.name == "os.walk":
        return [[call.arg(0), "*", "*"]]
    if call.name == "os.chdir":
        trace.cwd = trace.resolve(call.arg(0))
    return None


def _files(call: Call, trace: Trace) -> Value | None:
    name, method, owner = call.name, call.method, call.owner
    if method == "rmtree":
        trace.delete(call.arg(0, "path"), sweeping=True)
    elif name in ("os.remove", "os.unlink"):
        trace.delete(call.arg(0), sweeping=False)
    elif method == "unlink":
        trace.delete(owner, sweeping=False)
    elif name in ("os.mkdir", "os.makedirs") or method == "mkdir":
        execute(["mkdir", "-p", call.arg(0) if name.startswith("os.") else owner], "", trace)
    elif name.startswith("shutil.copy") or name in ("shutil.move", "os.rename", "os.replace"):
        execute(["cp" if "copy" in name else "mv", "--", call.arg(0), call.arg(1, "dst")], "", trace)
    elif method == "chmod":
        path, mode = (call.arg(0), call.arg(1)) if name == "os.chmod" else (owner, call.arg(0))
        trace.permit(path, f"{int(mode):o}" if mode.isdecimal() and len(mode) < 6 else mode, "*" in path)
    elif method == "open":
        plain = name in ("open", "io.open", "codecs.open", "gzip.open")
        path, mode = (call.arg(0, "file"), call.arg(1, "mode")) if plain else (owner, call.arg(0, "mode"))
        if not set(mode[:3]) & set("wax+"):
            return trace.read(path)
        # Not yet empty: what is written next decides whether this wipes the file.
        trace.write(path, None, append="w" not in mode)
        return _HANDLE + path
    elif method in ("write", "writelines") and owner.startswith(_HANDLE):
        path = owner.removeprefix(_HANDLE)
        before = trace.content(trace.resolve(path)) or ""
        trace.write(path, call.arg(0), append=True, whole=before + call.arg(0))
    elif method == "dump" and call.arg(1).startswith(_HANDLE):
        trace.write(call.arg(1).removeprefix(_HANDLE), call.arg(0))
    elif method in ("write_text", "write_bytes"):
        trace.write(owner, call.arg(0))
    elif method in ("read_text", "read_bytes"):
        return trace.read(owner)
    elif method in ("read_csv", "read_excel", "read_json", "read_parquet", "dotenv_values"):
        return trace.read(call.arg(0) or ".env")
    elif method == "read" and not call.args:
        return owner
    else:
        return None
    return ""


def _network(call: Call, trace: Trace) -> Value | None:
    method = call.method
    if method in _HTTP_METHODS:
        verb, position = (call.arg(0), 1) if method == "request" else (text(call.keywords.get("method", method)), 0)
        url = call.arg(position, "url")
        if url.startswith("⟦download"):  # a prepared request
            url = origins(url)[0][1]
        if "://" in url[:12] or call.name.startswith(("requests.", "httpx.")):
            login = text([call.keywords.get(key, "") for key in ("headers", "auth", "cookies", "cert")])
            body = [value for key, value in call.keywords.items() if key not in ("headers", "auth", "cookies", "cert")]
            answer = request(verb, url, text([*call.args[position + 1 :], *body]), login, trace)
            if method == "urlretrieve":
                trace.write(call.arg(1, "filename"), answer)
            return answer
    elif method in ("connect", "create_connection", "SMTP", "SMTP_SSL", "FTP") and call.args:
        trace.assign("socket peer", call.arg(0).replace(" ", ":"))
    elif method in ("send", "sendall", "sendmail", "send_message", "storbinary") and (
        peer := trace.variable("socket peer")
    ):
        trace.send(
            call.arg(1) if method == "sendmail" else peer, call.everything() + (trace.variable("mail body") or "")
        )
    elif method in ("set_content", "add_attachment", "attach"):
        trace.assign("mail body", (trace.variable("mail body") or "") + call.everything())
    elif method in ("upload_file", "upload_from_filename", "fput_object"):
        trace.send(f"s3://{call.arg(1)}", trace.read(call.arg(0, "Filename")))
    return None
