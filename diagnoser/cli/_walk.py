"""Ask the wizard's questions in a terminal. They go to standard error, and only the result to standard output."""

import re
import sys
from dataclasses import replace

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from diagnoser.cli._describing import described
from diagnoser.engine.diagnosis import MAX_QUESTIONS, Diagnosis, questions_answered
from diagnoser.knowledge.records import NOT_SURE, Knowledge, Option
from diagnoser.report.case import Case, diagnose_case, including, one_step_back, read_answer
from diagnoser.report.reasons import NOT_SURE_TEXT, emergency_blocks, message_blocks, understood
from diagnoser.report.render.markdown import blocks_markdown
from diagnoser.report.render.terminal import print_result
from diagnoser.report.result import case_result, result_section
from diagnoser.report.setup import fitted
from diagnoser.text.errors import InputError

_console = Console(stderr=True, markup=False, highlight=False)


def walk(knowledge: Knowledge, case: Case, full: bool) -> None:
    """Ask until there is a result or the input ends, then print the result."""
    _show_understood(knowledge, case)
    while True:
        diagnosis = diagnose_case(knowledge, case)
        if diagnosis.next_question and (answered := _ask(knowledge, diagnosis.next_question.id, case)):
            case = answered
            continue
        _console.print()
        print_result([result_section(case_result(knowledge, case, diagnosis))], full)
        if not (sys.stdin.isatty() and sys.stdout.isatty() and (onward := _go_on(knowledge, case, diagnosis))):
            return
        case = onward


def _go_on(knowledge: Knowledge, case: Case, diagnosis: Diagnosis) -> Case | None:
    """After a result: the next cause, or what the next check showed. None when the reader has finished."""
    if diagnosis.verdict and _chooses("n", "if that did not help"):
        return replace(case, tried=(*case.tried, diagnosis.verdict))
    if diagnosis.next_check and _chooses("a", "to answer the question under “Check”"):
        return _ask(knowledge, diagnosis.next_check.id, replace(case, tried=()))
    return None


def _chooses(letter: str, purpose: str) -> bool:
    return (_read(f"Press Enter to finish, or type {letter} {purpose}: ") or "").lower().startswith(letter)


def _show_understood(knowledge: Knowledge, case: Case) -> None:
    if not diagnose_case(knowledge, case).next_question:
        return
    if notices := emergency_blocks(knowledge, case) + message_blocks(knowledge, case):
        _console.print(blocks_markdown(notices).replace("**", ""))
    if told := [seen for seen in case.observations if seen.source == "complaint"]:
        _console.print("What we understood. To correct it, go back with b or use --answer.", style="bold")
        for seen in told:
            _console.print("  " + ": ".join(understood(knowledge, seen)))


def _ask(knowledge: Knowledge, question: str, case: Case) -> Case | None:
    fact = fitted(knowledge, case.setup).facts[question]
    options = (*fact.options, Option(NOT_SURE, NOT_SURE_TEXT))
    position = questions_answered(case.observations) + 1
    progress = f"Question {position} of at most {MAX_QUESTIONS}" if position <= MAX_QUESTIONS else "One more question"
    _console.print(f"\n{progress}", style="dim")
    _console.print(fact.question, style="bold")
    if fact.how:
        _console.print(f"How to look: {fact.how}")
    for number, option in enumerate(options, 1):
        _console.print(f"{number:>3}. {option.text}")
        if option.hint:
            _console.print(Padding.indent(Text(option.hint, "dim"), 5))

    by_number = {str(number): option.id for number, option in enumerate(options, 1)}
    expected = f"{'One or more numbers' if fact.multiple else 'A number'} from 1 to {len(options)}"
    otherwise = "b to go back" if case.observations else "describe it in a sentence"
    while (reply := _read(f"{expected}, or {otherwise}: ")) is not None:
        if reply.lower() in ("b", "back"):
            return one_step_back(case)
        if not case.observations and re.search(r"[A-Za-z] +[A-Za-z]", reply):
            if (told := described(knowledge, case, reply)) == case:
                continue
            _show_understood(knowledge, told)
            return told
        values = [by_number.get(word, word) for word in re.findall(r"[\w-]+", reply.lower())]
        try:
            return including(case, read_answer(knowledge, fact.id, values))
        except InputError as error:
            known = values and set(values) <= set(by_number.values())
            _console.print(str(error) if known else "That is not one of the choices.", style="red")
    return None


def _read(prompt: str) -> str | None:
    _console.print(prompt, end="")
    line = sys.stdin.readline()
    return line.strip() if line else None
