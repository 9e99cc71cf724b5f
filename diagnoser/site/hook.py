"""The MkDocs hook: a bare `mkdocs build` or `mkdocs serve` in a checkout builds the generated pages too."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files

from diagnoser.knowledge.store import load_knowledge
from diagnoser.site.generate import write_docs
from diagnoser.site.page import SiteInputs
from diagnoser.site.publish.offline import PAGE_SCRIPT, add_service_worker
from diagnoser.text.errors import InputError

_scratch = TemporaryDirectory(prefix="diagnoser-docs-")
_serving = False


def on_startup(command: str, dirty: bool) -> None:
    global _serving
    _serving = command == "serve"


def on_config(config: MkDocsConfig) -> None:
    # The server reloads pages with an inline script, which the Content-Security-Policy would block.
    config.extra["live_reload"] = _serving
    if _serving:
        config.extra_javascript = [script for script in config.extra_javascript if str(script) != PAGE_SCRIPT]


def on_files(files: Files, config: MkDocsConfig) -> Files:
    """Swap docs/ for the generated folder. `docs_dir` stays as it is, so the server watches the real sources."""
    root, docs = Path(config.config_file_path).parent, Path(_scratch.name) / "docs"
    shutil.rmtree(docs, ignore_errors=True)
    try:
        config.nav = write_docs(SiteInputs(load_knowledge(root / "data"), root, config.site_url or ""), docs)
    except InputError as error:
        raise PluginError(str(error)) from None
    generated = [
        File(path.relative_to(docs).as_posix(), str(docs), config.site_dir, config.use_directory_urls)
        for path in sorted(docs.rglob("*"))
        if path.is_file()
    ]
    return Files([*(file for file in files if file.src_dir != config.docs_dir), *generated])


def on_post_build(config: MkDocsConfig) -> None:
    # An author at work wants no saved copy. One that an earlier site left at this address removes itself.
    if not _serving:
        add_service_worker(Path(config.site_dir))


def on_shutdown() -> None:
    _scratch.cleanup()
