"""The few settings that decide what loads."""

import json
from dataclasses import dataclass
from typing import Any

from diagnoser.evidence.instructions.places import Places
from diagnoser.evidence.instructions.tree import Tree, join
from diagnoser.knowledge.limits import client_names
from diagnoser.text.decoding import decode
from diagnoser.text.errors import InputError

MAX_BYTES = 20_000_000


@dataclass(frozen=True)
class Located:
    """Some words, and where they are from or about."""

    text: str
    path: str
    line: int = 1


@dataclass(frozen=True)
class Settings:
    layers: tuple[dict[str, Any], ...]
    """Weakest first."""
    exclusions: tuple[Located, ...]
    instruction_files: str
    """Which of CLAUDE.md and AGENTS.md the client reads."""
    outside_approved: bool
    problems: tuple[Located, ...]

    @property
    def denied(self) -> list[str]:
        lists = (_dig(layer, "permissions", "deny") for layer in self.layers)
        return [rule for rules in lists if isinstance(rules, list) for rule in rules if isinstance(rule, str) and rule]

    def value(self, dotted_key: str) -> Any:
        values = (_dig(layer, *dotted_key.split(".")) for layer in reversed(self.layers))
        return next((value for value in values if value is not None), None)


def read_settings(tree: Tree, places: Places) -> Settings:
    layers, exclusions, problems = [], [], []
    instruction_files = "claude-md-or-agents-md"
    for path, in_project in _layers(tree, places).items():
        text, layer, problem = _read_object(tree, path)
        patterns = layer.get("claudeMdExcludes", [])
        if isinstance(patterns, list) and all(isinstance(pattern, str) for pattern in patterns):
            exclusions += [Located(pattern, path, _line_of(pattern, text)) for pattern in patterns if pattern]
        else:
            line = _line_of("claudeMdExcludes", text)
            problem = Located("claudeMdExcludes is not a list of strings, so this file was left out.", path, line)
            layer = {}
        problems += [problem] if problem else []
        layers.append(layer)
        for plugin in () if in_project else client_names("agents-md-plugins"):
            instruction_files = _dig(layer, "pluginConfigs", plugin, "options", "instructionFiles") or instruction_files
    account = _read_object(tree, places.account)[1] if places.account and places.personal else {}
    approved = _dig(account, "projects", places.project, "hasClaudeMdExternalIncludesApproved") is True
    return Settings(tuple(layers), tuple(exclusions), str(instruction_files), approved, tuple(problems))


def _layers(tree: Tree, places: Places) -> dict[str, bool]:
    """Each settings file, weakest first, and whether it is the project's."""
    paths = {join(places.user, "settings.json"): False} if places.user and places.personal else {}
    paths.setdefault(join(places.start, ".claude/settings.json"), True)
    # Local settings, unlike shared ones, also come from the root of the repository.
    for folder in (places.project, places.start) if places.personal else ():
        paths[join(folder, ".claude/settings.local.json")] = True
    if places.managed:
        extras = join(places.managed, "managed-settings.d")
        paths[join(places.managed, "managed-settings.json")] = False
        paths |= {join(extras, name): False for name in sorted(tree.names(extras)) if name.endswith(".json")}
    return paths


def _read_object(tree: Tree, path: str) -> tuple[str, dict[str, Any], Located | None]:
    kind = tree.kind(path)
    if kind in ("absent", "not-visible"):
        return "", {}, None
    line = 1
    try:
        if kind != "file":
            raise InputError("is not an ordinary file")
        data = tree.read(path, MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise InputError(f"is larger than {MAX_BYTES:,} bytes")
        text = decode(data, "")
        value = json.loads(text) if text.strip() else {}
        if isinstance(value, dict):
            return text, value, None
        problem = "is not a JSON object"
    except json.JSONDecodeError as error:
        problem, line = "is not valid JSON (comments and trailing commas are not allowed)", error.lineno
    except (RecursionError, ValueError):
        problem = "is not valid JSON"
    except OSError as error:
        problem = f"cannot be read ({error.strerror})"
    except InputError as error:
        problem = str(error).strip(" .")
    return "", {}, Located(f"This file {problem}, so its settings were left out.", path, line)


def _dig(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _line_of(string: str, text: str) -> int:
    found = text.find(json.dumps(string, ensure_ascii=False))
    return text.count("\n", 0, max(found, 0)) + 1
