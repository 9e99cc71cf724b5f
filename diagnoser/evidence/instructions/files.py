"""An instruction file, and how it came to load or not."""

import posixpath
from dataclasses import dataclass, field
from typing import Literal

from diagnoser.evidence.instructions.content import Content
from diagnoser.text.tokens import estimate_tokens

Loads = Literal["start", "on-demand", "never"]
Level = Literal["managed", "user", "project", "local", "memory"]
Role = Literal["main", "agents", "rule", "import", "index", "stray", "skill"]


@dataclass(frozen=True)
class InstructionFile:
    path: str
    level: Level
    role: Role
    loads: Loads
    reason: str
    folder: str = ""
    """The folder that it speaks for. Its `paths` are relative to this."""
    paths: tuple[str, ...] = ()
    nested: bool = False
    """It belongs to a folder below the start folder."""
    importer: str = ""
    import_line: int = 0
    fault: str = ""
    """The id of the finding that says why it never loads."""
    quotable: bool = True
    """False when an import or a link leads out of the project. Its text is then never shown."""
    content: Content = field(default_factory=Content, repr=False)
    text: str = field(default="", repr=False)
    """What reaches the context window when it loads."""

    @property
    def lines(self) -> int:
        return self.text.count("\n") + 1 if self.text else 0

    @property
    def tokens(self) -> int:
        return estimate_tokens(self.text)

    @property
    def is_prose(self) -> bool:
        """Imported code and data are not read for rules or for broken imports."""
        return posixpath.splitext(self.path)[1].lower() in (".md", ".txt", "")

    @property
    def survival_row(self) -> str:
        """Its row in the survival table."""
        if self.paths or self.nested:
            return "path-rules" if self.paths else "nested-claude-md"
        by_role = {"import": "imports", "rule": "unscoped-rules", "index": "auto-memory", "skill": "invoked-skills"}
        by_level = {"user": "user-claude-md", "local": "local-claude-md"}
        return by_role.get(self.role) or by_level.get(self.level, "project-claude-md")
