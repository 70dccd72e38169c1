"""Responding to one of a suit after a takeout double."""

from ...vocabulary import (
    ANYTHING, DOUBLE, MAJORS, NT, PASS, REDOUBLE, SUITS, Call, Convention, Force, Position, Purpose, Rule,
    Rules, Strain, after, balanced, game_in, good_suit, hcp, honours, length, longest_suit, number, option,
    points, semi_balanced, support, switch, topic,
)  # fmt: skip
from ...written import shelf as written
from .seats_and_suits import best_of, fair_suit, we_opened_a_suit
from .opener_rebids import after_new_suit, after_one_notrump
from .raises import FIT_JUMPS, fit_jumps, game_raise, good_raise, jump_raise, simple_raise
from .over_overcalls import trumps_needed

_MAJOR, _MINOR = "vs_to_double.two_nt_raise_majors.", "vs_to_double.two_nt_raise_minors."
JORDAN = Convention("competitive_bidding/jordan_2nt", "competitive.jordan_2nt.play", after=("1H X", "1S X"))
BROMAD = Convention("competitive_bidding/bromad", "competitive.bromad.play", after=("1H X", "1S X"))
TRANSFERS = Convention(
    "bidding_conventions/transfers_after_double", "vs_to_double.new_suit_forcing_tfr", after=("1H X", "1S X")
)
_RAISES = {
    True: {style: switch(_MAJOR + style) for style in ("weak", "limit", "play")},
    False: {style: switch(_MINOR + style) for style in ("weak", "limit_plus", "limit", "play")},
}
_RANGES = {
    major: (number(path + "range_min"), number(path + "range_max"))
    for major, path in ((True, _MAJOR), (False, _MINOR))
}
FORCING = {
    1: switch("vs_to_double.new_suit_forcing_1lvl", True),
    2: switch("vs_to_double.new_suit_forcing_2lvl"),
}
JUMP_SHIFT = option("vs_to_double.jump_shift")
TEN_PLUS = switch("vs_to_double.redouble.ten_plus", unset=True)
DENIES_FIT = switch("vs_to_double.redouble.denies_fit")
JUMP_RAISE = topic("jump_raise_over_their_double")


def over_doubles(at: Position) -> Rules:
    if len(at.calls) != 2 or at.rho.last != DOUBLE or not we_opened_a_suit(at):
        return
    suit = at.opening.strain
    others = [each for each in reversed(SUITS) if each is not suit]
    if suit in MAJORS:
        yield from _raises(at)
    yield from _jump_shifts(at, others)
    yield from _new_suits(at, [each for each in others if each > suit], 1)
    if suit not in MAJORS:
        yield from _raises(at)
    yield from _transfers(at)
    if at.card[FORCING[2]]:
        yield from _new_suits(at, [each for each in others if each < suit], 2)
    least = 10 if at.card[TEN_PLUS] else 12
    shows = hcp(least) & length(suit, 0, trumps_needed(at) - 1) if at.card[DENIES_FIT] else hcp(least)
    yield Rule(REDOUBLE, "A good hand: the deal belongs to our side", shows, then=_opener, contested=_opener)
    if not at.card[FORCING[2]]:
        yield from _new_suits(at, [each for each in others if each < suit], 2)
    yield Rule("1NT", Purpose.NATURAL, hcp(7, least - 1) & semi_balanced, then=after_one_notrump)
    yield Rule(PASS, "Nothing to say", hcp(0, least - 1))


def _two_notrump(at: Position) -> tuple[int, int] | None:
    """The range of 2NT as a raise, in support points."""
    major = at.opening.strain in MAJORS
    style = next((style for style, on in _RAISES[major].items() if at.card[on]), None)
    low, high = (at.card[end] for end in _RANGES[major])
    if not (style or low or high):
        return None
    usual = (4, 8) if style == "weak" or 0 < high < 10 else (10, 12) if style == "limit" else (10, 40)
    return low or min(usual[0], high or usual[0]), high or max(usual[1], low + 2)


def _raises(at: Position) -> Rules:
    suit, trumps, raise_range = at.opening.strain, trumps_needed(at), _two_notrump(at)
    long = 4 if suit in MAJORS else 5
    yield from written.raises(at)
    if at.card[JUMP_SHIFT] == "fit" or (at.plays(FIT_JUMPS) and not at.card[JUMP_SHIFT]):
        yield from fit_jumps(at, suit, long)
    yield from game_raise(suit, trumps + 2)
    if suit in MAJORS and at.plays(BROMAD):
        for call, cards, low, high in (
            ("2C", 3, 7, 9),
            ("2D", 3, 10, 12),
            ("3C", 4, 7, 9),
            ("3D", 4, 10, 12),
        ):
            words = f"BROMAD: a {'limit' if low > 9 else 'constructive'} raise with {cards} trumps"
            shows = support(suit, cards, low, high) & length(suit, 0, 3 if cards == 3 else 13) & hcp(low - 2)
            yield good_raise(Call.parse(call), words, shows, suit, BROMAD)
    if suit in MAJORS and at.plays(TRANSFERS):
        shows = support(suit, trumps, 8) & hcp(7) & length(suit, 0, 3)
        yield good_raise(
            Call(2, Strain(suit - 1)), "Transfer: a sound raise, or better", shows, suit, TRANSFERS
        )
    weak_2nt = raise_range is not None and raise_range[1] < 10
    if raise_range:
        limit = "a limit raise or better" if raise_range[1] > 13 else "a limit raise"
        words = "a pre-emptive raise" if weak_2nt else limit
        if any(map(at.card.sets, _RANGES[suit in MAJORS])):
            low, high = raise_range
            words += f", worth {f'{low}+' if high > 30 else f'{low}–{high}'} points in support"
        cards = long - (1 if at.card[DENIES_FIT] and not weak_2nt else 0)
        shows = support(suit, cards, *raise_range) & hcp(raise_range[0] - 2)
        name, convention = ("2NT", None) if weak_2nt else ("Jordan 2NT", JORDAN)
        yield good_raise(Call(2, NT), f"{name}: {words}", shows, suit, convention)
    yield from jump_raise(at, suit, at.card[JUMP_RAISE] or ("inv" if weak_2nt else "weak"), long, 11)
    yield simple_raise(Call(2, suit), support(suit, trumps, 6) & hcp(4, 9))
    if suit in MAJORS and at.card[DENIES_FIT]:
        yield Rule(game_in(suit), Purpose.TO_PLAY, support(suit, trumps, 13, 16), agrees=suit)


def _jump_shifts(at: Position, suits: list[Strain]) -> Rules:
    style = at.card[JUMP_SHIFT] or ("fit" if at.plays(FIT_JUMPS) else "weak")
    for suit in suits:
        call, long = at.jump(suit), length(suit, 6) & fair_suit(suit)
        if style == "weak":
            yield Rule(call, "Weak jump shift", long & hcp(3, 7) & length(suit, 4 + call.level))
        elif style == "mixed":
            yield Rule(call, "Constructive jump shift", long & hcp(7, 9))
        elif style == "inv":
            yield Rule(call, "Invitational jump shift", long & hcp(9, 11), Force.INVITE)
        elif style == "forcing":
            yield Rule(call, "Strong jump shift", length(suit, 5) & good_suit(suit) & hcp(13), Force.GAME)


def _new_suits(at: Position, suits: list[Strain], level: int) -> Rules:
    forcing = at.card[FORCING[level]] and not at.me.passed_hand
    for cards in (5, 4)[: 3 - level]:
        for suit in suits if cards == 5 else reversed(suits):
            shows = length(suit, cards) & best_of(suit, suits)
            if level == 1:
                if cards == 4 and at.card[TEN_PLUS]:
                    shows &= hcp(0, 9) | length(at.opening.strain, 2)
                shows &= hcp(5) & points(6) if forcing else hcp(5, 9) & points(6)
            else:
                shows &= hcp(10) if forcing else hcp(5, 9) & (length(suit, 6) | good_suit(suit) & hcp(7))
            words = "A new suit, looking for a fit" if forcing else "A new suit, not forcing"
            yield Rule(
                Call(level, suit),
                words,
                shows,
                Force.ROUND if forcing else None,
                then=after_new_suit,
                contested=after_new_suit,
            )


def _transfers(at: Position) -> Rules:
    """Over a doubled major, each bid from 1NT shows the next suit."""
    if at.opening.strain in MAJORS and at.plays(TRANSFERS):
        for suit in SUITS[: at.opening.strain]:
            call = Call(2, Strain(suit - 1)) if suit else Call(1, NT)
            shows = length(suit, 6) & hcp(5) | length(suit, 5) & hcp(8) & longest_suit(5, 5)
            yield Rule(
                call, f"Transfer to {suit.word}", shows, artificial=True, convention=TRANSFERS, then=_accept
            )


def _accept(at: Position) -> Rules:
    suit = Strain((at.partner.last.strain + 1) % 5)
    yield Rule(
        Call(2, suit),
        "Completes the transfer",
        hcp(0, 16) & (length(suit, 2) | length(at.opening.strain, 0, 5)),
    )


def _opener(at: Position) -> Rules:
    """Opener leaves the next call to the redoubler, unless able to double or too shapely to defend."""
    last, suit = at.last_bid, at.opening.strain
    if at.rho.last.is_bid and last.strain is not NT and last.level < 4:
        yield Rule(DOUBLE, Purpose.PENALTIES, length(last.strain, 4) & honours(last.strain)(1))
    if at.cheapest(suit).level <= 2:
        yield Rule(at.cheapest(suit), "A minimum, with a long suit", length(suit, 6) & hcp(0, 12))
    if last.level < 3:
        for second in at.unbid_suits:
            if at.cheapest(second).level <= 2:
                yield Rule(
                    at.cheapest(second), "A minimum, with two long suits", length(second, 5) & hcp(0, 13)
                )
        # An artificial opening may be left to play only by a hand that has the suit.
        shows = length(suit, 5) if at.stranded else ANYTHING
        yield Rule(PASS, "Leaves the next call to partner", shows, then=_redoubler, contested=_redoubler)


@after("1x (X) XX ...")
def _redoubler(at: Position) -> Rules:
    last, suit = at.last_bid, at.opening.strain
    if at.we_hold_contract or last.strain is NT or last.level > 2:
        return
    trumps = trumps_needed(at)
    if suit in MAJORS:
        yield Rule(game_in(suit), Purpose.TO_PLAY, support(suit, trumps, 13, 17), agrees=suit)
        yield Rule(
            at.cheapest(suit), "A limit raise", support(suit, trumps, 0, 12), Force.INVITE, agrees=suit
        )
    yield Rule(DOUBLE, Purpose.PENALTIES, length(last.strain, 4) & honours(last.strain)(3 - last.level))
    for own in at.unbid_suits:
        if (call := at.cheapest(own)).level < 3:
            shows = length(own, 3 + call.level) & best_of(own, at.unbid_suits)
            yield Rule(
                call, "A new suit, looking for a fit", shows, None if at.me.passed_hand else Force.ROUND
            )
    if suit not in MAJORS:
        shows = length(suit, trumps) & hcp(0, 12)
        yield Rule(Call(3, suit), "A limit raise", shows & ~balanced, Force.INVITE, agrees=suit)
        yield Rule(at.cheapest(suit), f"Support for {suit.word}", shows, agrees=suit)
