"""What people write, and the links they put in it."""

from xo_data_dagster.demo.simulator.dice import Dice
from xo_data_dagster.demo.simulator.sprout.account import INSTAGRAM, SPROUT_ARTICLE_HOSTS, Network
from xo_data_dagster.demo.simulator.sprout.world import Wording

_HELP, _FAQ = SPROUT_ARTICLE_HOSTS
_ARTICLES = (
    f"https://{_HELP}/articles/missing-issue",
    f"https://{_HELP}/articles/cancel?lang=en",
    f"https://{_HELP.title()}/articles/change-address",
    f"https://{_FAQ}/app/sign-in.html",
    f"http://{_FAQ}/gifts",
)
# Most of these only look like the help centre.
_OTHER_LINKS = (
    "https://www.magazine.example/subscribe",
    f"https://{_HELP}.mirror.example/articles/cancel",
    f"https://self{_HELP}/wellness",
    f"https://staff.{_HELP}/drafts",
    f"https://shop.magazine.example/?from={_HELP}",
)
_QUESTIONS = (
    "My March issue never came.",
    "Why was I charged twice?",
    "Can't sign in to the app 😞",
    "Je déménage.\nComment changer d'adresse ?",
    f"I followed {_ARTICLES[0]} and it did not help.",
)
_ANSWERS = ("Sorry about that! We are on it.", "That is fixed now.", 'Look under "Account", then "Orders".')
_POSTS = ("The new issue is out today.", f"Giving a subscription? Start at {_ARTICLES[-1]}")


def question(dice: Dice) -> Wording:
    return Wording(dice.pick(_QUESTIONS))


def post(dice: Dice) -> Wording:
    return Wording(dice.pick(_POSTS))


def answer(dice: Dice, network: Network) -> Wording:
    text, article = dice.pick(_ANSWERS), dice.pick(_ARTICLES)
    other_article = dice.pick([each for each in _ARTICLES if each != article])
    other_link, short = dice.pick(_OTHER_LINKS), f"https://short.example/{dice.between(1000, 9999)}"
    with_links = [
        Wording(f"{text} {article}", 1),
        Wording(f"{text} See {article}{dice.pick('.,!?;:')} Thank you", 1),
        Wording(f"{text} The steps ({article}) take a minute.\nOnce more: {article}.", 1),
        Wording(f"{text} Try {article}, or else {other_article}\nThank you", 2),
        Wording(f"{text} {other_link}"),
    ]
    if network is not INSTAGRAM:  # where Sprout reports no clickthrough link
        with_links += [
            Wording(f"{text} {short}", 1, (short, article)),
            Wording(f"{text} {article}.", 1, (short, article)),
            Wording(f"{text} {short} and {other_article}", 2, (short, article)),
            Wording(f"{text} {short}", 0, (short, other_link)),
        ]
    return dice.pick(with_links) if dice.chance(0.35) else Wording(text)
