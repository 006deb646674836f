"""The page of conversions."""

import re


def answers(page):
    return re.findall(r"<output>(.*?)</output>", page.text)


def test_it_opens_with_its_examples_worked_out(host):
    assert answers(host.client.get("/convert")) == [
        "2 hit dice",
        "13 hit dice",
        "12 exposure units",
        "8+ on d20",
    ]


def test_a_mistake_in_one_sum_is_shown_as_text_and_spares_the_others(host):
    page = host.client.get(
        "/convert", params={"damage.dice": "<b>axe", "exposure.members": "2", "threshold.percent": ""}
    )
    assert answers(page) == ["13 hit dice", "6 exposure units"]
    assert "&lt;b&gt;axe&#39; is not" in page.text and "<b>axe" not in page.text
    assert "percent&#39; is missing" in page.text
