"""Read a Codex rollout."""

import json
import re

from diagnoser.evidence.transcript.agents.draft import KEPT_CODE, Draft
from diagnoser.evidence.transcript.agents.fields import content_text, count_of, list_of, record_of, records_of, text_of
from diagnoser.evidence.transcript.agents.human import typed_words
from diagnoser.evidence.transcript.agents.lines import Record, Tally
from diagnoser.evidence.transcript.session import Call, Change, Compaction, LoadedFile, Outcome, Session, Task

TYPES = ("session_meta", "turn_context", "response_item", "event_msg", "compacted", "world_state")
_PATCHED_FILE = re.compile(r"^\*\*\* (Add|Update|Delete) File: (.+)$", re.MULTILINE)
_CHANGES: dict[str, Change] = {"Add": "write", "Update": "edit", "Delete": "delete"}
_FAILED = re.compile(r'(?:exited with code|Exit code:|"exit_code":) ?[1-9]')


class CodexReader:
    def __init__(self) -> None:
        self.draft = Draft()

    def read(self, line: int, record: Record) -> None:
        draft, payload = self.draft, record_of(record.get("payload"))
        match record.get("type"):
            case "session_meta":
                draft.version = draft.version or text_of(payload.get("cli_version"))
                draft.folder = draft.folder or text_of(payload.get("cwd"))
            case "event_msg":
                self._event(line, payload)
            case "response_item":
                self._item(line, payload)
            case "compacted":
                history = records_of(payload.get("replacement_history"))
                kept = tuple(content_text(item.get("content")) for item in history if item.get("role") == "user")
                before = draft.requests[-1].tokens if draft.requests else None
                draft.compact(Compaction(line, None, before, None, text_of(payload.get("message")) or None, kept))
            case kind if record and kind not in TYPES:
                draft.unknown += 1

    def finish(self, tally: Tally) -> Session:
        return self.draft.finish("codex", tally)

    def _event(self, line: int, event: Record) -> None:
        draft = self.draft
        match event.get("type"):
            case "user_message":
                self._say(line, text_of(event.get("message")))
            case "item_completed" if (item := record_of(event.get("item"))).get("type") == "UserMessage":
                self._say(line, content_text(item.get("content")))
            case "thread_rolled_back" if turns := draft.messages[-(count_of(event.get("num_turns")) or 1) :]:
                draft.rewinds.append(range(turns[0].line, line))
                del draft.messages[-len(turns) :]
            case "token_count":
                info = record_of(event.get("info"))
                draft.window = count_of(info.get("model_context_window")) or draft.window
                tokens = count_of(record_of(info.get("last_token_usage")).get("input_tokens"))
                if tokens and not (draft.requests and draft.requests[-1].tokens == tokens):
                    draft.request(line, tokens)

    def _say(self, line: int, text: str) -> None:
        words, last = typed_words(text), self.draft.messages[-1:]
        # Some versions write a prompt as two events.
        if not (last and last[0].text == words and line - last[0].line <= 2):
            self.draft.say(line, words)

    def _item(self, line: int, item: Record) -> None:
        draft, key = self.draft, text_of(item.get("call_id"))
        match item.get("type"):
            case "message":
                text = content_text(item.get("content"))
                draft.other_size += len(text)
                if item.get("role") == "assistant":
                    draft.reply = text
                elif text.startswith("# AGENTS.md instructions"):
                    draft.load(LoadedFile(line, "AGENTS.md", text.partition("</INSTRUCTIONS>")[0]))
            case "function_call" | "custom_tool_call":
                self._call(line, key, text_of(item.get("name")), text_of(item.get("arguments") or item.get("input")))
            case "function_call_output" | "custom_tool_call_output":
                text = content_text(item.get("output"))
                outcome: Outcome = "failed" if _FAILED.search(text[:200]) else "done"
                draft.result(line, key, len(text), outcome, text.partition("Output:\n")[2] or text)

    def _call(self, line: int, key: str, tool: str, given: str) -> None:
        draft = self.draft
        draft.other_size += len(given)
        if tool == "apply_patch":
            pieces = _PATCHED_FILE.split(given)
            for verb, path, body in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
                added, removed = (
                    "\n".join(row[1:] for row in body[:KEPT_CODE].split("\n") if row.startswith(mark)) for mark in "+-"
                )
                draft.call(key, Call(line, tool, "", path, _CHANGES[verb], added, removed, hash(given)))
            return
        try:
            arguments = record_of(json.loads(given))
        except (ValueError, RecursionError):
            arguments = {}
        command = arguments.get("cmd") or arguments.get("command")
        words = [text_of(word) for word in list_of(command)]
        command = text_of(command) or " ".join(words[2:] if words[1:2] in (["-lc"], ["-c"]) else words)
        if tool == "update_plan":
            steps = [step for step in records_of(arguments.get("plan")) if step.get("status") != "completed"]
            draft.tasks = {str(index): Task(line, text_of(step.get("step"))) for index, step in enumerate(steps)}
        draft.call(key, Call(line, tool, command[:KEPT_CODE], signature=hash((tool, command or given))))
