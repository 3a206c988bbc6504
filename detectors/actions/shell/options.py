"""Command-line options, as most programs read them."""

from collections.abc import Collection
from dataclasses import dataclass, field


@dataclass(slots=True)
class Options:
    flags: set[str] = field(default_factory=set)
    values: list[tuple[str, str]] = field(default_factory=list)
    operands: list[str] = field(default_factory=list)

    def has(self, *names: str) -> bool:
        return not self.flags.isdisjoint(names)

    def all(self, *names: str) -> list[str]:
        return [value for name, value in self.values if name in names]


def parse(args: list[str], valued: Collection[str] = (), until: int | None = None) -> Options:
    """Split arguments. `valued` options take a value; after `until` operands, the next one ends the options."""
    options = Options()
    rest = iter(args)
    for arg in rest:
        if arg == "--":
            options.operands += rest
        elif not arg.startswith("-") or arg == "-":
            options.operands.append(arg)
            if until is not None and len(options.operands) > until:
                options.operands += rest
        elif arg.startswith("--") or arg in valued:
            name, equals, value = arg.partition("=")
            options.flags.add(name)
            if equals or name in valued:
                options.values.append((name, value if equals else next(rest, "")))
        else:
            for position, letter in enumerate(arg[1:], 2):
                options.flags.add(name := "-" + letter)
                if name in valued:
                    options.values.append((name, arg[position:] or next(rest, "")))
                    break
    return options
