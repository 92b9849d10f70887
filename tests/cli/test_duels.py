"""Duels by links between commands that each have their own store, and duels as they are typed."""

import re
import shutil

import pytest
from support import as_json, refusal, run

from mastermind.storage.duel_links import link_of, record_in, sealed


class Side:
    def __init__(self, home):
        self.home, self.env = home, {"MASTERMIND_HOME": home}

    def __call__(self, *words):
        return as_json("duel", *words, env=self.env)

    def link(self, *words):
        return self(*words)["link"]

    def refuses(self, *words):
        before = self.stored()
        sentence = refusal("mastermind", "duel", "--json", *words, env=self.env)
        assert self.stored() == before
        return sentence

    def stored(self):
        run("mastermind", "export", path := self.home.with_suffix(".json"), env=self.env)
        return path.read_text()

    def types(self, lines, *words):
        return run("mastermind", "duel", *words, typed="\n".join(lines), env=self.env).stdout


@pytest.fixture
def ann(tmp_path):
    return Side(tmp_path / "ann")


@pytest.fixture
def ben(tmp_path):
    return Side(tmp_path / "ben")


@pytest.fixture
def invitation(ann):
    return ann.link("--name=Ann", "--secret=1234")


@pytest.fixture
def opened(ben, invitation):
    """Ann hides 1234 and Ben 5566. This is the link with his first guess."""
    return ben.link(invitation, "--name=Ben", "--secret=5566", "--guess=1122")


def test_a_race_is_won_and_counted_apart(ann, ben, opened):
    assert ann(opened) == {"link": None, "status": "your-turn", "rows": []}
    sent = ann(opened, "--guess=5511")
    assert (sent["status"], sent["rows"]) == ("waiting", [{"guess": "5511", "answer": None}])
    last = ann.link(ben.link(sent["link"], "--guess=1234"), "--guess=5555")
    ended = ben(last)
    assert (ended["status"], [row["answer"] for row in ended["rows"]]) == ("won", [[1, 1], [4, 0]])
    closing = ann(ended["link"])
    assert (closing["status"], ben(closing["link"])["status"]) == ("lost", "won")
    stats = as_json("stats", env=ben.env)
    assert (stats["played"], stats["duels"]) == (0, {"played": 1, "won": 1, "lost": 0, "drawn": 0})


@pytest.mark.parametrize(("answer", "result"), [("0,0", "won"), ("1,1", "lost")])
def test_an_accusation_is_settled_by_the_reply(ann, ben, opened, answer, result):
    accused = ben(ann.link(opened, "--answer", answer, "--guess=5511"), "--accuse")
    assert accused["status"] == "waiting"
    assert ben(ann.link(accused["link"]))["status"] == result


def test_an_old_link_shows_the_present_and_takes_no_second_move(ann, ben, opened):
    sent = ann(opened, "--guess=5511")
    assert ann(opened) == ann(sent["link"]) == sent
    assert "not your turn" in ann.refuses(opened, "--guess=5566")
    ben(sent["link"], "--guess=3344")
    assert "not your turn" in ben.refuses(sent["link"], "--accuse")
    ann(ben.link(sent["link"]))
    assert "an old one" in ann.refuses(opened, "--guess=5511")


def test_a_second_friend_who_accepts_is_told_so(ann, invitation, opened, tmp_path):
    late = Side(tmp_path / "late")
    reply, answered = late.link(invitation, "--guess=2222"), ann.link(opened, "--guess=1111")
    assert "accepted twice" in ann.refuses(reply) and "accepted twice" in late.refuses(answered)


def test_a_page_can_be_named_later(ann, opened):
    sent = ann.link(opened, "--guess=1111")
    assert ann.link(sent, "--site=https://example.org/") == f"https://example.org/#{sent}"


def test_a_device_that_knows_both_sides_takes_the_one_that_a_link_is_for(ann, ben, opened):
    sent = ann.link(opened, "--guess=1111")
    ann.stored()
    run("mastermind", "import", ann.home.with_suffix(".json"), env=ben.env)
    assert [row["guess"] for row in ben(sent, "--guess=2222")["rows"]] == ["1122", "2222"]


def test_a_move_that_is_taken_back_is_refused(ann, ben, opened, tmp_path):
    twin = Side(shutil.copytree(ann.home, tmp_path / "twin"))
    ben(ann.link(opened, "--guess=5511"))
    assert "does not go on" in ben.refuses(twin.link(opened, "--guess=6666"))


def test_a_move_that_is_made_for_the_other_side_is_refused(ann, opened):
    record = record_in(opened)
    duel = record.duel.answer((3, 0)).guess((0, 0, 0, 0)).answer((0, 0)).guess((0, 1, 2, 3))
    assert "a move of yours" in ann.refuses(link_of(record._replace(duel=duel)))


def test_a_secret_that_was_changed_does_not_pass(ann, ben, opened):
    record = record_in(ben.link(ann.link(opened, "--answer=0,0", "--guess=5511"), "--accuse"))
    duel, seal = record.duel.with_secret(1, (5, 5, 5, 5)), sealed((5, 5, 5, 5))
    forged = link_of(record._replace(duel=duel, seals=(record.seals[0], seal)))
    assert "neither secret" in ben.refuses(forged, "--accuse")
    assert ben(opened)["status"] == "waiting"


def test_a_third_device_sees_the_rows_and_cannot_move(ann, opened, tmp_path):
    other, link = Side(tmp_path / "other"), ann.link(opened, "--guess=5511")
    shown = other.types([], link)
    assert "1122" in shown and "where you began" in shown and not re.search("1234|5566", shown)
    assert "where you began" in other.refuses(link, "--guess=1111")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("LINK --answer=4,0 --guess=1111", "cannot be called right"),
        ("LINK --answer=0,0", "add --guess or --accuse"),
        ("LINK --guess=1111 --accuse", "either"),
        ("LINK --accuse", "no answer yet"),
        ("LINK --guess=111", "4"),
        ("LINK --secret=1111 --guess=1111", "set already"),
        ("LINK --pegs=5", "its own board"),
        ("hello", "not the link of a duel"),
        ("duel=", "cut short"),
        ("--name=Maximiliana-Augusta", "16 characters"),
        ("--name=\x1b[2J", "can be seen"),
        ("--against=hard", "by links"),
        ("--site=javascript:alert(1)", "https://"),
        ("--guess=1111", "not your turn"),
    ],
)
def test_bad_input_gets_one_sentence_and_changes_nothing(ann, opened, words, cause):
    assert cause in ann.refuses(*words.replace("LINK", opened).split())


def test_a_duel_moves_to_another_machine_by_export(ann, ben, opened, tmp_path):
    moved = Side(tmp_path / "moved")
    ann.stored()
    report = run("mastermind", "import", ann.home.with_suffix(".json"), env=moved.env).stdout
    assert "1 new duel of 1" in report
    assert ben(moved.link(opened, "--guess=5511"))["rows"][0]["answer"] == [1, 1]


def test_a_duel_is_recovered_from_a_damaged_file(ann, opened):
    ann(opened, "--guess=5511")
    database = ann.home / "games.sqlite3"
    database.write_bytes(bytes(100) + database.read_bytes()[100:])
    run("mastermind", "stats", env=ann.env)
    assert ann(opened)["rows"] == [{"guess": "5511", "answer": None}]


def test_links_are_pasted_into_a_conversation(ann, ben):
    def link_in(output):
        return re.findall(r"duel=\w+", output)[-1]

    invitation = link_in(ann.types(["against link", "name Ann", "1234"]))
    joined = ben.types([invitation, "5566", "share", "1122"])
    assert "Ann invites you" in joined and "Make your move first" in joined
    bluffed = ann.types(["bluff", "bluff 0,0", "5511"], link_in(joined))
    assert "bluff 2 black 0 white" in bluffed and "bluff 1 black 1 white" not in bluffed
    ended = ann.types([], link_in(ben.types(["cheater"], link_in(bluffed))))
    assert "You lose" in ended and "Ann 0 : 1 Your friend" in ended and "False!" in ended


@pytest.mark.slow
def test_the_computer_is_played_to_the_end_on_another_board(ann):
    output = ann.types(["123", *["111"] * 12], "--against=medium", "--pegs=3", "--no-bluffing")
    assert re.search(r"^(You win|You lose|A draw)$", output, re.MULTILINE)
    assert "False!" not in output
