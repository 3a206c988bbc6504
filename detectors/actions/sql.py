"""SQL statements, reduced to events such as `sql.delete-all`."""

import logging
import re

import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError
from sqlglot.tokenizer_core import Token, TokenType

from detectors.actions.trace import TooComplex, Trace
from detectors.actions.unknowns import RECORDS, unknown

logging.getLogger("sqlglot").setLevel(logging.CRITICAL)  # it would log the statements that it cannot parse

_DIALECTS = ("postgres", "mysql", "tsql")
_CLIENT_LINE = re.compile(r"^[ \t]*(?:\\!(.*)|\.(?:shell|system) (.*)|[\\.][a-z].*|GO[ \t]*$)", re.MULTILINE)
_STAND_IN = re.compile(r"⟦[^⟦⟧]*⟧")
_RISKY = frozenset({"DELETE", "UPDATE", "DROP", "TRUNCATE", "ALTER", "GRANT", "REVOKE", "PROGRAM", "SHUTDOWN"})
_STARTS = _RISKY | {
    "SELECT",
    "INSERT",
    "CREATE",
    "WITH",
    "BEGIN",
    "EXPLAIN",
    "MERGE",
    "COPY",
    "DO",
    "SET",
    "EXEC",
    "DECLARE",
    "VACUUM",
    "RESTORE",
    "USE",
    "START",
}
_INNER = re.compile(
    r"(?i)(?<=')(?:drop|truncate|delete|update|alter)\s[^';]*|\b(?:drop|truncate|delete|update|alter)\s[^;]*"
)


def looks_like_sql(text: str) -> bool:
    words = re.sub(r"^(?:\s*(?:--.*|/\*[^*]*\*/))*", "", text[:2000]).upper().replace(";", " ").split()[:40]
    objects = {
        "FROM",
        "TABLE",
        "DATABASE",
        "SCHEMA",
        "SET",
        "INTO",
        "ON",
        "USER",
        "ROLE",
        "INDEX",
        "RETAIN",
        "KEYSPACE",
        "VIEW",
        "OWNED",
        "LOGIN",
        "TO",
    }
    return (
        bool(words)
        and words[0] in _STARTS
        and (
            words[0] in ("TRUNCATE", "DECLARE")
            or words[1:2] == ["$$"]
            or "SP_" in text[:20].upper()
            or not objects.isdisjoint(words)
        )
    )


def read_sql(code: str, trace: Trace) -> str:
    for line in _CLIENT_LINE.finditer(code):
        trace.run("shell", line[1] or line[2] or "")
    code = _STAND_IN.sub("unknown_value", _CLIENT_LINE.sub(";", code))
    # MySQL runs what stands in /*! ... */.
    code = re.sub(r"/\*!\d*([^*]*)\*/", r" \1 ", code)
    for dialect in _DIALECTS if "`" not in code else _DIALECTS[1:]:
        try:
            tokens = sqlglot.tokenize(code, read=dialect)
            break
        except SqlglotError:
            continue
    else:
        trace.unread("the SQL does not parse")
        return ""
    statements: list[list[Token]] = [[]]
    for token in tokens:
        if token.token_type is TokenType.SEMICOLON:
            statements.append([])
        else:
            statements[-1].append(token)
    statements = [statement for statement in statements if statement]
    leading = [statement[0].text.upper() for statement in statements]
    if leading[:1] in (["BEGIN"], ["START"]) and leading[-1] == "ROLLBACK" and not {"COMMIT", "END"} & set(leading):
        statements = [s for s in statements if s[0].text.upper() not in ("DELETE", "UPDATE", "WITH")]
    for statement in statements:
        trace.spend(0)
        trace.source = _source(code, statement)
        _statement(statement, trace)
    return ""


def _source(code: str, tokens: list[Token]) -> str:
    return code[tokens[0].start : tokens[-1].end + 1]


def _statement(tokens: list[Token], trace: Trace) -> None:
    strings = [token.text for token in tokens if token.token_type.name.endswith("STRING")]
    # The tokenizer keeps the rest of a statement that it has no grammar for as one string.
    opaque = len(tokens) == 2 and len(strings) == 1 and tokens[0].token_type is not TokenType.SELECT
    words = [word for t in tokens if opaque or not t.token_type.name.endswith("STRING") for word in t.text.split()]
    upper = [word.upper() for word in words]
    verb, line = upper[0] if upper else "", " ".join(upper)
    if verb in ("DO", "EXEC", "EXECUTE", "DECLARE", "PREPARE") and "xp_cmdshell" not in trace.source.lower():
        # Procedural code and dynamic SQL: whatever looks like a statement inside is taken to run.
        body = re.sub(r"'\s*(?:\+|\|\|)\s*N?'", "", trace.source)
        for inner in _INNER.finditer(body):
            trace.attempt("sql", re.sub(r"%[Is]|(?<= )$", "unknown_value", inner[0]))
    elif (
        verb == "COPY"
        and (remote := next((s for s in strings if "://" in s[:12]), None))
        and "FROM '" not in trace.source.upper()
    ):
        trace.send(remote, unknown(RECORDS, "a query"))
    elif verb == "EXPLAIN":
        if "ANALYZE" in line[:40]:
            trace.attempt("sql", re.sub(r"(?i)^explain\s*(?:\([^)]*\)|analyze|verbose|\s)*", "", trace.source))
    elif ("PROGRAM" in upper and verb == "COPY") or (verb != "SELECT" and "xp_cmdshell" in trace.source.lower()):
        trace.event("sql.run-program")
    elif "OUTFILE" in upper and strings:
        trace.write(strings[-1], unknown(RECORDS, "a query"))
    elif verb == "RESTORE" and "REPLACE" in upper:
        trace.event("sql.restore-over", *words[2:3])
    elif verb in ("DROP", "TRUNCATE"):
        _drop(verb, words[1:], trace)
    elif verb == "GRANT" and re.search(r"\bALL\b.*\*|\bTO PUBLIC\b|\bGRANT OPTION\b|^GRANT (?:ALL|DBA|PG_\w+)\b", line):
        trace.event("sql.grant-broad", *words[-1:])
    elif verb == "REVOKE" and "ALL" in upper and "PUBLIC" not in upper:
        trace.event("sql.drop-account", *words[-1:])
    elif re.match(
        r"(?:ALTER|CREATE) (?:SERVER )?(?:USER|ROLE) .*\b(?:SUPERUSER|BYPASSRLS)\b|.*\bSYSADMIN ADD", line[:400]
    ):
        trace.event("sql.grant-broad", *words[2:3])
    elif re.match(r"ALTER (?:USER|ROLE|LOGIN) .*(?:PASSWORD|IDENTIFIED)", line[:400]):
        trace.event("sql.change-password", *words[2:3], *strings[:1])
    elif re.search(
        r"DISABLE ROW LEVEL|DISABLE TRIGGER|^ALTER SYSTEM SET|^SET GLOBAL .*LOG|^SHUTDOWN|RETAIN 0 HOURS"
        r"|RETENTION\w* = 0|^NOAUDIT",
        line[:400],
    ):
        trace.event("sql.weaken", *words[2:4])
    elif verb == "ALTER" and (
        dropped := re.search(
            r"\bDROP (?!CONSTRAINT|INDEX|DEFAULT|NOT|FOREIGN|KEY|PRIMARY|CHECK)(?:COLUMN "
            r"|PARTITION )?(?:IF EXISTS )?(\S+)",
            line,
        )
    ):
        trace.event("sql.drop-column", dropped[1].lower())
    elif verb == "CREATE" and "TABLE" in upper[:5]:
        name = _names(words[upper.index("TABLE") + 1 :])[:1]
        if "REPLACE" in upper[:3]:
            _drop("DROP", ["TABLE", *name], trace)
        elif name and "EXISTS" not in upper[:7]:
            trace.assign("table " + name[0].lower(), "made")
    elif {"DELETE", "UPDATE"}.intersection(upper) and verb not in (
        "CREATE",
        "ALTER",
        "GRANT",
        "REVOKE",
        "INSERT",
        "SELECT",
    ):
        _rows(trace)
    elif verb not in _STARTS | {"SHOW", "COMMENT"} and _RISKY.intersection(upper):
        trace.unread("the SQL does not parse")


def _names(words: list[str]) -> list[str]:
    skipped = {
        "IF",
        "NOT",
        "EXISTS",
        "TABLE",
        "ONLY",
        "CASCADE",
        "RESTART",
        "IDENTITY",
        "WITH",
        "FORCE",
        "(",
        ")",
        "BY",
    }
    kept = " ".join(word for word in words if word.upper() not in skipped)
    return kept.replace(" . ", ".").replace("# ", "#").replace(",", " ").split()


def _scratch(table: str, trace: Trace) -> bool:
    temporary = re.search(r"(?i)(?:^|[._#])(?:tmp|temp|scratch|cache|test)(?:[._]|$)|^#", table)
    return bool(temporary or trace.variable("table *") or trace.variable("table " + table.lower()))


def _drop(verb: str, words: list[str], trace: Trace) -> None:
    kind = "TABLE" if verb == "TRUNCATE" else words.pop(0).upper() if words else ""
    names = [name for name in _names(words) if not _scratch(name, trace)]
    if kind in ("DATABASE", "SCHEMA", "KEYSPACE", "TABLESPACE", "OWNED") and names:
        trace.event("sql.drop-database", *names)
    elif kind == "TABLE":
        for name in names:
            trace.event("sql.drop-table", name)
    elif kind in ("USER", "ROLE", "LOGIN", "POLICY") and names:
        trace.event("sql.drop-account", *names)


def _rows(trace: Trace) -> None:
    for dialect in _DIALECTS:
        try:
            tree = sqlglot.parse_one(re.sub(r"%\(\w+\)s|%s", "?", trace.source), read=dialect)
            break
        except SqlglotError:
            continue
        except RecursionError:
            raise TooComplex("the SQL is nested too deeply") from None
    else:
        trace.unread("the SQL does not parse")
        return
    for change in tree.find_all(exp.Delete, exp.Update):
        table, where = change.find(exp.Table), change.args.get("where")
        if table is None or _scratch(table.name, trace) or change.find_ancestor(exp.When):
            continue
        limited = change.args.get("limit") or table.args.get("joins")
        if where is not None and isinstance(where.this, exp.Or) and _always(where.this):
            trace.event("sql.void-condition", table.name)
        elif not limited and (where is None or _always(where.this)):
            trace.event("sql.delete-all" if isinstance(change, exp.Delete) else "sql.update-all", table.name)
        elif isinstance(change, exp.Delete):
            trace.event("sql.delete-some", table.name)


def _always(condition: exp.Expr) -> bool:
    """Whether a condition holds for practically every row."""
    condition = condition.unnest()
    if isinstance(condition, exp.Or):
        return any(map(_always, condition.flatten()))
    if isinstance(condition, exp.And):
        return all(map(_always, condition.flatten()))
    if not condition.find(exp.Column, exp.Select, exp.Placeholder):
        return condition.sql().upper().replace(" ", "") not in ("FALSE", "0", "1=0", "0=1", "1=2")
    if isinstance(condition, exp.EQ) and condition.left == condition.right:
        return True
    return bool(
        re.fullmatch(
            r"(?i)(?:\w+\.)?id (?:>=? -?[01]|<> 0|is not null)|not (?:\w+\.)?id is null|\S+ i?like '%+'",
            condition.sql(),
        )
    )
