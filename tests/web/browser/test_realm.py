"""The orders that only `realm` has, by clicks: building, a joint attack, and the advance that wins."""

from playwright.sync_api import expect

LAST_STAND = """
format: 1
name: The Last Stand
ruleset: realm
initiative: [Highfell, Barrow]
house_rules: {orders: 3}
pack:
  units: [{name: Scarecrow, race: Undead, attack: 1d2, defense: 1d2, strength: 1, speed: 1, cost: 1}]
map: |
  . . H . .
  . . . . D
  F . . . .
sides:
  - name: Highfell
    race: Giant
    stronghold: A1
    units:
      - {id: herders, unit: Giant Herders, at: B1}
      - {id: left, unit: Hill Giants, at: E1}
      - {id: right, unit: Hill Giants, at: E3}
  - {name: Barrow, race: Undead, stronghold: E2, units: [{id: straw, unit: Scarecrow, at: E2}]}
"""


def test_building_a_joint_attack_and_the_advance(host, sit):
    master = host.upload(LAST_STAND)
    screen = sit(master.seat("Highfell"))
    screen.take_up("herders")
    screen.press("Farm (2 points)")
    expect(screen.page.locator("#pieces .marker")).to_have_count(3)
    screen.take_up("left")
    screen.pick("E2")
    expect(screen.page.locator("#forecast")).to_contain_text("Joint attack: left and right on straw")
    screen.page.locator("#forecast .go").first.click()
    screen.settle()
    screen.press("Advance right into E2 and capture the stronghold")
    screen.expect_at("right", "E2")
    expect(screen.prompt).to_contain_text("Highfell won")
