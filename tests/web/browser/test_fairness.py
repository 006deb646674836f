import re

from playwright.sync_api import expect

from tests.analysis.fields import SKIRMISH
from wartable.formats.home import home
from wartable.formats.scenarios import load_scenario


def shelve():
    (home() / "scenarios").mkdir(parents=True, exist_ok=True)
    (home() / "scenarios" / "skirmish.yaml").write_text(SKIRMISH)


def at_the_locks(host, open_screen):
    shelve()
    page = open_screen(host.link).page
    page.locator('a[href="/scenarios/skirmish/fairness"]').click()
    page.get_by_label("Games").fill("30")
    page.get_by_text("units to leave alone").click()
    return page


def test_a_game_master_makes_a_battle_fair_and_watches_a_game_of_it(host, open_screen):
    page = at_the_locks(host, open_screen)
    page.get_by_label("r1").check()
    page.locator('select[data-side="Red"]').select_option("rush")
    page.get_by_role("button", name="Make it fair").click()
    expect(page.locator(".proposal")).to_contain_text("rush")
    page.reload()
    expect(page.get_by_label("r1")).to_be_checked()
    expect(page.get_by_label("Games")).to_have_value("30")
    page.get_by_role("button", name="Keep as a new scenario").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Skirmish (balanced)")
    expect(page.locator(".proposal ul")).not_to_contain_text("r1")
    starters = page.locator("[data-start]").all()
    assert {each.get_attribute("data-start") for each in starters} == {"skirmish-balanced"}
    assert load_scenario("skirmish-balanced").document["sides"] != load_scenario("skirmish").document["sides"]

    page.get_by_role("button", name="Simulate it").click()
    expect(page.locator(".report")).to_contain_text("30 games")
    expect(page.locator(".report")).to_contain_text("rush for Red")
    page.reload()
    page.get_by_role("button", name="A typical win for Red").click()
    expect(page.locator("#name")).to_contain_text("simulated game")
    expect(page.locator("#round")).not_to_have_text(re.compile(r"Round ([2-9]|1\d)"))


def test_a_whole_side_can_be_left_alone(host, open_screen):
    page = at_the_locks(host, open_screen)
    red = page.get_by_role("group", name="Red").get_by_label("The whole side")
    red.check()
    expect(page.get_by_label("r1")).to_be_hidden()
    page.get_by_role("button", name="Make it fair").click()
    expect(page.locator(".proposal ul")).to_contain_text("Blue:")
    expect(page.locator(".proposal ul")).not_to_contain_text("Red:")
    page.reload()
    expect(red).to_be_checked()


def test_a_phone_shows_every_figure_of_a_report(host, open_screen):
    page = open_screen(host.link, phone=True).page
    page.locator('a[href="/scenarios/night-raid/fairness"]').click()
    page.get_by_label("Games").fill("10")
    page.get_by_role("button", name="Simulate").click()
    expect(page.locator(".report")).to_contain_text("10 games")
    parts = page.locator(".report section, .shares > span")
    assert parts.evaluate_all("all => Math.max(...all.map(each => each.scrollWidth - each.clientWidth))") == 0


def test_the_graph_follows_the_game_and_shows_a_hero_moment(host, sit):
    shelve()
    host.server.site.win_chances.games = 8
    master = host.start("skirmish")
    page = sit(master).page
    page.get_by_role("tab", name="Chances").click()
    expect(page.locator("#prospects .stat")).to_have_count(2)
    dragon = {"op": "add", "side": "Blue", "unit": "Ancient Red Dragon", "at": "F1"}
    master.edit(dragon, caption="A <dragon> answers")
    expect(page.locator(".swings")).to_contain_text(re.compile(r"A <dragon> answers\s+Blue \+\d{2,3} points"))
    page.get_by_label("Look through the eyes of").select_option(label="As spectators")
    expect(page.get_by_role("tab", name="Chances")).to_have_count(0)
    expect(page.locator("#prospects")).to_be_hidden()
