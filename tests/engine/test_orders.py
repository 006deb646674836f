"""An order that gives its hexes by number is the same order as one that names them."""

import pytest

from wartable.analysis.series import Series
from wartable.engine.errors import IllegalOrder, MalformedOrder
from wartable.engine.game import Game
from wartable.engine.hexes import Grid
from wartable.engine.orders import HexOrder, Order
from wartable.formats.scenarios import load_scenario


def test_it_reads_compares_and_hashes_as_its_words_do():
    numbered, named = HexOrder("a", "move", Grid(4, 3), (1, 6)), Order("a", "move", ("B1", "C2"))
    assert str(numbered) == "a move B1 C2"
    assert numbered == named and named == numbered and len({numbered, named}) == 1
    assert numbered != Order("a", "move", ("B1",)) and numbered != "a move B1 C2"


def test_on_another_map_it_means_the_hexes_of_the_same_names():
    assert HexOrder("a", "move", Grid(4, 3), (1, 6)).hexes(Grid(10, 3)) == (1, 12)


@pytest.mark.parametrize("name", ["greywater", "stonegate", "toll-bridge", "heirs-road"])
def test_bots_name_no_hexes_and_their_game_replays_from_its_text(name):
    game = Series.of(load_scenario(name), 0, "quick").game(1)
    verbs, orders = game.state.verbs().unit, [each for each in game.answers if isinstance(each, Order)]
    aimed = [order for order in orders if order.verb in verbs and verbs[order.verb].takes_hexes]
    assert aimed and all(isinstance(order, HexOrder) for order in aimed)
    again = Game(game.scenario, game.seed)
    for answer in game.answers:
        again.give(str(answer))
    assert again.answers == game.answers and again.log == game.log


def test_the_rules_check_it_like_any_other():
    game = Game(load_scenario("greywater"), 1)
    game.roll()
    state = game.state
    unit, grid = next(each for each in state.on_map() if each.side == state.turn), state.board.grid
    far = max(filter(state.is_empty, grid.hexes), key=lambda at: grid.distance(unit.at, at))
    with pytest.raises(IllegalOrder, match=f"The way to {grid.names[far]} costs"):
        game.answer(HexOrder(unit.id, "move", grid, (far,)))
    with pytest.raises(MalformedOrder, match="move HEX"):
        game.answer(HexOrder(unit.id, "move", grid, ()))
