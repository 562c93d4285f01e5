"""The five rule sets, by the names that the Go package ruleset knows."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rules:
    """What a rule set means to the teacher."""

    komi: float
    territory: bool = False
    superko: bool = False
    suicide: bool = False


RULES = {
    "chinese": Rules(7.5),
    "japanese": Rules(6.5, territory=True),
    "aga": Rules(7.5, superko=True),
    "korean": Rules(6.5, territory=True),
    "new_zealand": Rules(7, superko=True, suicide=True),
}
