"""How often the wizard and a description alone find an acceptable cause, on the reports in labelled/cases/."""

from statistics import mean

from diagnoser.english.wording import load_model
from diagnoser.knowledge.paths import wording_path
from diagnoser.knowledge.store import load_knowledge
from diagnoser.report.case import Case, diagnose_case
from diagnoser.report.describe import with_complaint
from labelled.reports import load_reports, score, walk


def main() -> None:
    knowledge, model, reports = load_knowledge(), load_model(wording_path()), load_reports()
    walks = [walk(knowledge, report.answers) for report in reports]
    asked = [len(questions) for _, questions in walks]
    print(f"Wizard: {score([(report, found) for report, (found, _) in zip(reports, walks, strict=True)])}")
    print(f"Questions: {mean(asked):.1f} on average, {max(asked)} at most")
    held_out = [report for report in reports if report.held_out]
    # The other reports are among the model's examples, so they would flatter it.
    described = [
        (each, diagnose_case(knowledge, with_complaint(knowledge, model, Case(), each.text))) for each in held_out
    ]
    print(f"Description alone, held out: {score(described)}")


if __name__ == "__main__":
    main()
