from referee.lab.ladder import ladder
from referee.links import level_pairs, query
from tests.web.visitor import Visitor


def test_a_rung_of_the_ladder_starts_its_level_and_is_found_again_by_its_figures():
    rung = ladder()[5]
    visitor = Visitor()
    visitor.ask("page=new")
    assert "These rates are the strong bot's" in visitor.page.text
    assert f"{round(100 * rung.win_rate)}%" in visitor.page.text
    visitor.start(f"form=1&difficulty=ladder&rung={rung.number}&police=9&seed=1")
    assert visitor.app.shelf.listed()[0][0].setup.level == rung.level
    visitor.ask(query([("page", "new"), *level_pairs(rung.level)]))
    ticked = {tag["name"]: tag["value"] for tag in visitor.page.tags if "checked" in tag}
    assert (ticked["difficulty"], ticked["rung"]) == ("ladder", str(rung.number))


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
