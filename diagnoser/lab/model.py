"""A scripted stand-in for the Messages API. It keeps every request."""

import json
import socket
import threading
import uuid
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

SUMMARY = "Some work was done. MARK-SUMMARY"


@dataclass(frozen=True)
class Request:
    body: dict[str, Any]

    @cached_property
    def text(self) -> str:
        """Every string that the model was sent."""
        return "\n".join(_strings(self.body))

    @cached_property
    def latest(self) -> str:
        """What was added since the model last spoke."""
        return "\n".join(self._latest_strings())

    def _latest_strings(self) -> Iterator[str]:
        messages = self.body.get("messages", [])
        spoke = max((n for n, message in enumerate(messages) if message.get("role") == "assistant"), default=-1)
        return _strings(messages[spoke + 1 :])

    @property
    def tools(self) -> list[str]:
        return [tool.get("name", "") for tool in self.body.get("tools", [])]

    @property
    def asks_for_summary(self) -> bool:
        """Every version so far shows the tag that it wants in an example."""
        return any("<summary>" in text and "<example>" in text for text in self._latest_strings())


@dataclass(frozen=True)
class Reply:
    """Text, or a call of one tool."""

    text: str = "Done."
    tool: str = ""
    arguments: dict[str, Any] = field(default_factory=dict)
    input_tokens: int = 1000
    """How full the client is told that the context window is."""


def call(tool: str, **arguments: Any) -> Reply:
    return Reply(tool=tool, arguments=arguments)


Scripted = Reply | Callable[[Request], Reply]


@dataclass
class Model:
    """Answers the conversation from `script`, and with "Done." when that runs out."""

    script: deque[Scripted] = field(default_factory=deque)
    requests: list[Request] = field(default_factory=list)
    """The conversation's requests, without those for a summary or the client's own small errands."""
    summary: str = SUMMARY
    summary_requests: list[Request] = field(default_factory=list)

    def answer(self, request: Request) -> Reply:
        if request.asks_for_summary:
            self.summary_requests.append(request)
            return Reply(f"<summary>{self.summary}</summary>")
        # Titles and command checks come with no tools, and older clients warm their subagents up.
        if not request.tools or "Warmup" in request.latest.splitlines():
            return Reply()
        self.requests.append(request)
        scripted = self.script.popleft() if self.script else Reply()
        return scripted if isinstance(scripted, Reply) else scripted(request)


@contextmanager
def serving(model: Model, listener: socket.socket) -> Iterator[None]:
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
            path = self.path.partition("?")[0]
            if path == "/v1/messages":
                kind, content = _response(model.answer(Request(body)), body)
            elif path == "/v1/messages/count_tokens":
                kind, content = "application/json", json.dumps({"input_tokens": len(Request(body).text) // 4})
            else:
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content.encode())

        def handle(self) -> None:
            with suppress(ConnectionError):
                super().handle()

        def log_message(self, format: str, *args: Any) -> None:
            """Say nothing."""

    server = ThreadingHTTPServer(listener.getsockname(), Handler, bind_and_activate=False)
    server.socket.close()
    server.socket = listener
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    try:
        yield
    finally:
        server.shutdown()


def _response(reply: Reply, asked: dict[str, Any]) -> tuple[str, str]:
    """The content type and the content."""
    name = uuid.uuid4().hex
    block: dict[str, Any]
    opening: dict[str, Any]
    if reply.tool:
        block = {"type": "tool_use", "id": f"toolu_{name}", "name": reply.tool, "input": reply.arguments}
        opening = block | {"input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(reply.arguments)}
    else:
        block = {"type": "text", "text": reply.text}
        opening = block | {"text": ""}
        delta = {"type": "text_delta", "text": reply.text}
    usage = {"input_tokens": reply.input_tokens, "output_tokens": 10}
    ending = {"stop_reason": "tool_use" if reply.tool else "end_turn", "stop_sequence": None}
    message = {"id": f"msg_{name}", "type": "message", "role": "assistant", "model": asked.get("model"), "usage": usage}
    if not asked.get("stream"):
        return "application/json", json.dumps(message | ending | {"content": [block]})
    events: list[dict[str, Any]] = [
        {"type": "message_start", "message": message | {"content": [], "stop_reason": None}},
        {"type": "content_block_start", "index": 0, "content_block": opening},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": ending, "usage": usage},
        {"type": "message_stop"},
    ]
    return "text/event-stream", "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for child in value.values() if isinstance(value, dict) else value:
            yield from _strings(child)
