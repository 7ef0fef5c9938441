from tests.web.visitor import Visitor


def test_the_verdict_leads_to_a_look_back_and_an_unfinished_game_does_not():
    visitor = Visitor().start("seed=42").until("welcome", 3).tap("stab 4")
    game = visitor.screen.address
    assert "not over" in visitor.ask(f"{game}&page=review").screen.said
    visitor.ask(game)
    visitor.until("")
    visitor.ask(next(link for link in visitor.page.values("href") if "page=review" in link))
    assert "he would have ended with 194F instead of 168F" in visitor.page.text
    chart = next(tag for tag in visitor.page.tags if tag["tag"] == "svg")
    assert "3: 0F (1 stab)" in chart["aria-label"]
    assert chart["aria-label"].endswith("20: 168F")
    assert visitor.page.values("class").count("full") == 20
