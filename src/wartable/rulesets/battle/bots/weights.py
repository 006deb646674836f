"""What the strong bot measures of an activation, and the weight of each measure in its score.

Harm is counted in worth. A name with a suffix is the plain measure times that circumstance, so its weight is
a correction. The weights were fitted together, by policy gradient against the quick bot on `mirror`,
`greywater` and random maps with random armies. Many overlap, so one alone says little.
"""

from typing import Final, NamedTuple


class Spot(NamedTuple):
    """The hex that it ends on."""

    #: Towards the nearest enemy.
    advance: float
    advance_shooting: float
    advance_late: float
    advance_outshot: float
    advance_ahead: float
    advance_fast: float
    #: Towards the objective that falls to it.
    claim: float
    claim_late: float
    takes_objective: float
    #: The free friends that could come to its side.
    help: float
    #: How far off the nearest free friend is.
    loneliness: float
    neighbours: float
    #: Terror, felt and caused. It counts most where it would break a unit.
    afraid: float
    frightens: float
    #: What the hex costs to leave, and whether that is more than its Speed.
    rough: float
    stuck: float
    #: A shooter's distance from the nearest enemy.
    room: float
    can_shoot_next: float
    on_edge: float


class Peril(NamedTuple):
    """What enemies could do to it there."""

    #: In a melee phase: from all who can reach it, from the worst of them, and in return.
    blows: float
    worst_blow: float
    blows_back: float
    #: How much more enemies gain by closing with it than by attacking a friend.
    lure: float
    flanked: float
    charged: float
    shot: float
    #: The same as `lure`, for volleys.
    draws_fire: float
    #: All the harm together, which cannot come to more than it is worth.
    loss: float
    loss_shooting: float
    loss_late: float
    loss_helped: float
    loss_fast: float
    loss_shaken: float
    #: If the melee phase comes before any enemy's turn.
    worst_last: float
    worst_engaged: float
    worst_shooting: float
    #: The best fight that it could start in its next activation.
    opening: float
    in_reach: float
    worst_blasting: float
    loss_ahead: float


class Victim(NamedTuple):
    """The harm of any attack, by whom it falls on."""

    on_shooter: float
    on_fast: float
    on_engaged: float
    on_regenerating: float
    #: With one morale left.
    on_shaken: float
    #: By what the target could do to a friend.
    on_threat: float


class Contact(NamedTuple):
    """Closing with an enemy."""

    contact: float
    #: A flank or a charge, and the spears or blast that meet it.
    first_blow: float
    counter: float
    #: In the melee phase, against an enemy that was free.
    dealt: float
    taken: float
    #: Against one that was engaged already.
    dealt_joining: float
    taken_joining: float
    dealt_last: float
    taken_last: float
    #: What a free enemy can no longer do to a friend.
    pins: float
    pins_shooter: float
    stops_shooting: float
    joins: float
    #: It has a blast, which it gets only if the enemy does the engaging.
    spares_blast: float
    ahead: float


SPOT: Final = Spot(
    advance=0.22,
    advance_shooting=-0.01,
    advance_late=0.46,
    advance_outshot=0.09,
    advance_ahead=0.53,
    advance_fast=-0.09,
    claim=0.05,
    claim_late=-0.1,
    takes_objective=0.23,
    help=0.09,
    loneliness=-0.16,
    neighbours=0.06,
    afraid=-1.51,
    frightens=0.85,
    rough=-0.1,
    stuck=-0.38,
    room=0.64,
    can_shoot_next=0.21,
    on_edge=-0.16,
)
PERIL: Final = Peril(
    blows=-0.08,
    worst_blow=-0.36,
    blows_back=0.06,
    lure=-0.26,
    flanked=-0.47,
    charged=0.03,
    shot=-0.14,
    draws_fire=-1.05,
    loss=-0.14,
    loss_shooting=-0.61,
    loss_late=0.32,
    loss_helped=0.2,
    loss_fast=-0.17,
    loss_shaken=-0.16,
    worst_last=0.34,
    worst_engaged=-0.2,
    worst_shooting=-0.5,
    opening=0.28,
    in_reach=-0.11,
    worst_blasting=1.05,
    loss_ahead=0.13,
)
VICTIM: Final = Victim(
    on_shooter=0.44,
    on_fast=0.4,
    on_engaged=0.42,
    on_regenerating=0.0,
    on_shaken=0.02,
    on_threat=0.59,
)
CONTACT: Final = Contact(
    contact=0.07,
    first_blow=1.35,
    counter=-1.06,
    dealt=0.51,
    taken=-1.0,
    dealt_joining=0.25,
    taken_joining=-0.46,
    dealt_last=0.08,
    taken_last=-0.44,
    pins=0.45,
    pins_shooter=0.47,
    stops_shooting=-0.72,
    joins=0.31,
    spares_blast=0.35,
    ahead=-0.25,
)
#: What any volley scores, and each point of its harm.
A_VOLLEY: Final = 0.42
VOLLEY_HARM: Final = 1.74
#: What any healing scores, and each point that the quick bot gives it or a power.
A_HEALING: Final = 0.21
GIFT: Final = 0.87


def weighed(measures: tuple[float, ...], weights: tuple[float, ...]) -> float:
    total = 0.0
    for index, measure in enumerate(measures):
        if measure:
            total += measure * weights[index]
    return total
