"""The model: a prior for each cause, and for each answer how likely that cause makes it."""

from collections.abc import Mapping
from math import prod

from diagnoser.engine.observations import Observation, holds
from diagnoser.knowledge.records import Fact, Knowledge, Link

Odds = dict[str, float]


def normalised(odds: Mapping[str, float]) -> Odds:
    total = sum(odds.values())
    return {cause: value / total for cause, value in odds.items()}


def chances(fact: Fact, cause: str) -> dict[str, float]:
    """The chance of each option, given the cause. Checkboxes are ticked independently of each other."""
    raw = {option.id: option.share * option.weights.get(cause, 1.0) for option in fact.options}
    if not fact.multiple:
        return normalised(raw)
    ticks = {option.id: raw[option.id] / (1 + raw[option.id]) for option in fact.options if not option.exclusive}
    none_ticked = prod(1 - chance for chance in ticks.values())
    return {option.id: ticks.get(option.id, none_ticked) for option in fact.options}


def likelihoods(knowledge: Knowledge, seen: Observation) -> Odds:
    """How likely each cause makes the observation. An unsure observation pulls less."""
    if not seen.values:
        return {cause: seen.odds.get(cause, 1.0) for cause in knowledge.causes}
    fact = knowledge.facts[seen.fact]
    # A box left empty is silence, not a denial: people tick what they know.
    return {
        cause: prod(map(chances(fact, cause).__getitem__, seen.values)) ** seen.strength for cause in knowledge.causes
    }


def update(odds: Mapping[str, float], likelihood: Mapping[str, float]) -> Odds:
    return normalised({cause: value * likelihood[cause] for cause, value in odds.items()})


def posterior(knowledge: Knowledge, counted: Mapping[str, Observation]) -> Odds:
    odds = normalised({cause.id: cause.prior for cause in knowledge.causes.values()})
    for seen in counted.values():
        if seen.values or seen.odds:
            odds = update(odds, likelihoods(knowledge, seen))
    return odds


def pool(
    knowledge: Knowledge, odds: Odds, counted: Mapping[str, Observation], tried: tuple[str, ...]
) -> tuple[Odds, dict[str, Link]]:
    """Give the odds of each contributing cause to the lead of its chain. Also return the link that took each."""
    pooled = dict(odds)
    taken: dict[str, Link] = {}
    for link in knowledge.links:
        lead = chain_lead(link.lead, taken)
        applies = all(holds(link.when, counted)) and not any(holds(link.unless, counted))
        if link.contributing in (*taken, *tried, lead) or lead in tried or not applies:
            continue
        pooled[lead] += pooled.pop(link.contributing)
        taken[link.contributing] = link
    return pooled, taken


def chain_lead(cause: str, taken: Mapping[str, Link]) -> str:
    while cause in taken:
        cause = taken[cause].lead
    return cause
