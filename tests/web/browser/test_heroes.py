"""What only `squad` asks of the table: heroes who join and leave, and attacks picked by name."""

from playwright.sync_api import expect

FIGHT = """
format: 1
name: Heroes
ruleset: squad
initiative: [Red, Blue]
map: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
sides:
  - name: Red
    units:
      - {id: guards, unit: Town Guard, at: A1}
      - {id: ilsa, unit: Captain, at: A1}
      - {id: sappers, unit: Sappers, at: A3}
      - {id: orrin, unit: Battle Mage, at: B2}
  - name: Blue
    units:
      - {id: ogres, unit: Ogres, at: F2}
"""


def test_leaving_joining_and_an_area_take_three_clicks_each(host, sit):
    master = host.upload(FIGHT)
    screen = sit(master)
    page = screen.page
    desk, log = page.locator("#orders"), page.locator("#log")

    screen.pick("A1")
    desk.get_by_role("button", name="ilsa leaves").click()
    screen.pick("B1")
    expect(log).to_contain_text("ilsa left for B1.")
    page.get_by_role("button", name="Hold all units").click()
    expect(log).to_contain_text("ogres held.")

    screen.pick("B2")
    screen.pick("A3")
    screen.pick("A3")
    expect(log).to_contain_text("orrin joined sappers.")
    desk.get_by_role("button", name="Put it down").click()

    screen.pick("A3")
    desk.locator(".group", has_text="Fireball").get_by_role("button", name="ogres").click()
    page.locator("#forecast .go").click()
    expect(log).to_contain_text("orrin attacked ogres with Fireball.")
    expect(log).to_contain_text("save")
