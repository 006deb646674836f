"""What a hero's card says at every scale."""

from wartable.engine.heroes import LEADING, Hero, Person
from wartable.engine.state import AnyState
from wartable.rulesets.interface.view_models import Card, HeroCard


def calling(person: Person) -> str:
    """A sentence such as `Level 9 wizard, a player's character.`"""
    player = ", a player's character" if person.player else ""
    return f"Level {person.level} {person.hero_class or 'hero'}{player}."


def in_play(view: AnyState, hero: Hero, card: Card) -> HeroCard:
    unit = view.units[hero.unit].id if hero.status == LEADING else None
    person = hero.person
    return HeroCard(hero.name, hero.side, hero.status, unit, person.player, person.portrait, card)


def card_text(card: Card) -> str:
    """A card as sentences, for the rulebook."""
    parts = [
        ", ".join(f"{stat.label} {stat.value}" for stat in card.stats),
        ", ".join(line.text for line in card.traits),
    ]
    return " ".join([*card.notes, *[f"{part}." for part in parts if part]])
