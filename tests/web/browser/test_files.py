"""Uploading and deleting, which one script works on every page."""

import re

from playwright.sync_api import expect

from tests.web.browser.test_preparing import visit
from tests.web.workshop.test_editor import MILL

__all__ = ["visit"]

PACK = "format: 1\nruleset: battle\nunits: [{name: Reeves, morale: 2, attack: 1, defense: 1, speed: 2}]\n"


def upload(page, name, text):
    with page.expect_navigation():
        page.set_input_files(
            "[data-upload]", {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
        )


def delete(page, button):
    button.click()
    with page.expect_navigation():
        page.locator("dialog").get_by_role("button", name="Delete").click()


def test_an_uploaded_scenario_is_a_game_or_a_draft_and_the_game_is_deleted(visit):
    page = visit("/").page
    upload(page, "mill.yaml", MILL)
    expect(page).to_have_url(re.compile("/table/"))
    page = visit("/").page
    game = page.locator("[data-delete^='/games/']")
    delete(page, game)
    expect(game).to_have_count(0)
    page.get_by_role("link", name="Editor").click()
    page.wait_for_load_state()
    upload(page, "mill.yaml", MILL)
    expect(page.locator("#editor")).to_be_visible()


def test_a_campaign_is_deleted(visit):
    page = visit("/").page
    with page.expect_navigation():
        page.get_by_role("button", name="Host the campaign").click()
    page = visit("/").page
    campaign = page.locator("[data-delete^='/campaigns/']")
    delete(page, campaign)
    expect(campaign).to_have_count(0)


def test_a_pack_is_added_and_deleted(visit):
    page = visit("/homebrew").page
    upload(page, "reeves.yaml", PACK)
    expect(page.locator("main")).to_contain_text("Reeves")
    delete(page, page.locator("[data-delete]").first)
    expect(page.locator("main")).not_to_contain_text("Reeves")
