"""Words typed while Claude Code was busy. Older versions record only that they were queued, never their delivery."""

from dataclasses import replace

from diagnoser.evidence.transcript.agents.draft import Draft
from diagnoser.evidence.transcript.agents.human import typed_words
from diagnoser.evidence.transcript.session import Message

_MOST_WAITING = 20
_NOT_WORDS = ("/", '{"task_id"')
"""A slash command, and the client's note of a background task."""


class Queue:
    """A queued message stands where it was typed, until its delivery takes its place."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._waiting: list[Message] = []

    def operate(self, line: int, operation: str, text: str) -> None:
        if operation == "enqueue" and not text.startswith(_NOT_WORDS) and (words := typed_words(text)):
            self._draft.say(line, words, "queued")
            self._waiting = [*self._waiting[-_MOST_WAITING:], self._draft.messages[-1]]
        elif operation == "popAll":
            for message in self._take(text):
                self._draft.messages[self._place(message)] = replace(message, how="unsent")

    def deliver(self, words: str, ends_turn: bool = False) -> None:
        """Several queued messages can arrive as one."""
        for message in self._take(words):
            del self._draft.messages[self._place(message)]
        if ends_turn:
            # Much later, the same words are a new message.
            self._waiting = [each for each in self._waiting if each in self._draft.messages[-3:]]

    def _take(self, words: str) -> list[Message]:
        taken = [each for each in self._waiting if f"\n{each.text}\n" in f"\n{words.strip()}\n"]
        self._waiting = [each for each in self._waiting if each not in taken]
        return taken

    def _place(self, message: Message) -> int:
        messages = self._draft.messages
        return next(index for index in reversed(range(len(messages))) if messages[index] is message)
