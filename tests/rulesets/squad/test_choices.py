"""What a player can do by clicks."""

from tests.rulesets.squad.field import SQUAD, Fight


def picks(fight, id, kind):
    choices = SQUAD.display.choices(fight.state, id)
    return ["; ".join(map(str, choice.orders)) for choice in choices if choice.kind == kind]


def test_every_legal_order_is_a_choice_of_a_counter_on_the_map():
    fight = Fight(["a Bombers B2", "m Mage B2", "h Hero C2", "f Foot A2"], ["y Foot B3", "z Foot G7"])
    state, display = fight.state, SQUAD.display
    choices = [choice for unit in state.on_map() for choice in display.choices(state, unit.id)]
    offered = {choice.orders for choice in (*choices, *display.side_choices(state, 0))}
    assert {(order,) for order in state.orders(0)} <= offered


def test_an_attack_brings_its_move_and_the_free_one_comes_first():
    found = picks(Fight(["a Bombers A1"], ["z Foot A4"]), "a", "attack")
    assert found[:2] == ["a move A3; a attack z", "a attack z"]
    assert {"a attack z blast", "a attack z spark", "a move A3; a attack z blast"} < set(found)


def test_no_move_is_offered_for_an_attack_that_can_be_made_from_here():
    assert picks(Fight(["a Foot A1", "s Scout A1"], ["z Foot A2"]), "a", "attack") == ["a attack z"]


def test_a_unit_offers_its_heros_leaving_and_joining():
    fight = Fight(["a Foot A1", "h Hero A1", "b Foot A2"], ["z Foot G7"])
    assert (picks(fight, "a", "place"), picks(fight, "a", "aid")) == (["h leave B1"], ["h join b"])


def test_a_hero_who_has_just_joined_attacks_from_its_units_counter():
    fight = Fight(["h Hero A1", "a Foot A2"], ["z Foot A3"]).do("h join a")
    assert (picks(fight, "a", "attack"), picks(fight, "a", "option")) == (["h attack z"], ["h done"])


def test_a_counter_shows_the_pool_and_knows_its_own_part():
    counter = SQUAD.display.counters(Fight(["a Foot A1", "h Hero A1"], ["z Foot G7"]).state)[0]
    assert (counter.strength, counter.full, counter.own_strength) == (13, 13, 8)


def test_attacks_that_must_be_named_are_grouped_by_name():
    choices = SQUAD.display.choices(Fight(["a Bombers A1"], ["z Foot A7"]).state, "a")
    assert {choice.group: choice.label for choice in choices if choice.kind == "attack"} == {
        "": "Bow on z",
        "Blast": "Blast and Bow on z",
        "Spark": "Spark and Bow on z",
    }


def test_a_forecast_explains_each_strike():
    fight = Fight(["a Bombers A1"], ["z Horse A4"])
    (forecast,) = SQUAD.display.forecast(fight.state, [fight.state.read("a attack z blast")])
    assert [f"{title}: {pool.explain()}" for title, pool in forecast.pools] == [
        "Blast over z: 4 inside the area, × 3 for base size, defense 5+ on d6, effect 1d6 at 4+ = 12 dice",
        "a: Bow: 3 attackers, offense 4+ on d6, defense 5+ on d6, effect 1d6 at 4+ = 3 dice",
    ]
