"""The words that rows are written with, in English and Polish.

They stand in lower case and without diacritics. A star is any ending, and _ joins two words.
"""

import re

# The first two are the usual ones; as headings, they count before any other.
BLACK_PEGS = "black blacks bull bulls a czarny czarne czarnych"
WHITE_PEGS = "white whites cow cows w c bialy biale bialych"
OTHER_BLACKS = "red reds r strike strikes s fermi hit hits h exact eat dead green greens"
OTHER_WHITES = "ball balls pico blow blows bite injured wounded near partial yellow yellows"

KINDS = {
    "B": f"{BLACK_PEGS} {OTHER_BLACKS} byk* czarn* czerwon* trafien* ● ⚫ • ⬤ 🔴",
    "W": f"{WHITE_PEGS} {OTHER_WHITES} misplaced elsewhere krow* bial* ○ ⚪ ◦ ◯",
    "b": "b",  # A black in 1b1w, and a white in 1A1B and 1S1B.
    "R": "right correct correctly well good present dobr* poprawn* wlasciw* prawidlow*",
    "X": "wrong wrongly incorrect incorrectly badly out absent another different "
    "zla zle zlej zly* niepoprawn* niewlasciw* nieprawidlow* bledn* inn*",
    "P": "place places placed position positions positioned spot spots location locations order "
    "miejsc* pozycj* umieszczon* ustawion*",
    "I": "in at on na we",
    "~": "not isn't aren't nie",
    "^": "but ale lecz",
}
"""B is a black and W a white; R is right, X wrong, P place, I in and ~ not. After ^, a count is a
part of the one before it."""
PHRASES = {
    "R": "in_the_code in_the_right_colo* w_kodzie",
    "I": "in_a in_an",
    "IR": "w_dobr* w_wlasciw* w_poprawn* w_prawidlow* w_swoi*",
    "IX": "w_zl* w_niewlasciw* w_niepoprawn* w_nieprawidlow* w_inn*",
    "^": "of_them of_which of_these of_those z_nich z_czego w_tym",
}
"""Phrases whose meaning differs from that of their single words."""

FILLERS = (
    "digit* number* peg* colo* letter* match* is are was were and the its it's their own of only "
    "also there got with exactly just it they has have contains result feedback answer score "
    "cyfr* liczb* kolor* kolk* kolek pion* jest sa i oraz swoim swoich tylko dokladnie znajduj* "
    "sie stoi stoja wynik odpowiedz"
)
NUMBERS = [
    "none no nothing neither zero bagel* nic zadn* zaden brak",
    "one jeden jedn*",
    "two dwa dwie",
    "three trzy",
    "four cztery",
    "five piec",
    "six szesc",
    "seven siedem",
    "eight osiem",
    "nine dziewiec",
    "ten dziesiec",
]
ALL = "all both every* wszystk* oba obie obydw*"
REST = "others other rest remaining pozostal* reszta druga drugi"

PLACE_MARKS = {
    "G": "g green zielon* 🟩 🟢",
    "Y": "y yellow zolt* 🟨 🟡",
    "-": "- − . x grey gray szar* ⬛ ⬜ ⚫ ⚪",
}

TURNS = "guess row turn try move attempt round clue hint proba próba rząd rzad ruch"
GUESS_HEADINGS = "guess guesses proba"
ANSWER_HEADINGS = "mark marks answer feedback result response score"
OTHER_ANSWER_HEADINGS = "clue hint odpowiedz wynik ocena"
OTHER_GUESS_HEADINGS = "attempt try code number"
BLACK_HEADINGS = f"{OTHER_BLACKS} inplace rightplace correctplace correctposition correct byki"
WHITE_HEADINGS = f"{OTHER_WHITES} misplaced outofplace wrongplace wrongposition krowy"


def pattern(words: str) -> str:
    """Return a regular expression that matches any of `words`, the longest first."""
    endings = {r"\*": "[a-z]*", "_": r"\s+"}
    whole = (
        re.escape(word) + ("(?![a-z])" if word.isascii() and word[0].isalpha() else "")
        for word in sorted(words.split(), key=len, reverse=True)
    )
    return re.sub(r"\\\*|_", lambda found: endings[found[0]], "|".join(whole))
