"""Michaels, the unusual notrumps, Ghestem and the other conventional overcalls of a suit."""

from bridgecard.notation.calls import calls_at
from bridgecard.notation.tokens import tokens, word_at, words

from ...vocabulary import (
    CLUBS, DIAMONDS, DOUBLE, HEARTS, MAJORS, MINORS, NT, PASS, SPADES, All, Call, Condition, Convention,
    Either, Force, Part, Position, Priority, Rule, Rules, Strain, cards_are, good_suit, hcp, length,
    longest_suit, losers, second_suit, shortest_suit, switch, text, together, topic,
)  # fmt: skip
from ..understood import off_the_card
from .seats_and_suits import entering, over_a_preempt, over_one_of_a_suit, sandwiched, their_suits, unbid
from .finding_the_suit import entry
from .shapes import Shapes, read_shapes, shapes

_ID = "competitive_bidding/"
MICHAELS = Convention(_ID + "michaels_unusual", "competitive.michaels.play", after=("1C", "1D", "1H", "1S"))
UNUSUAL = Part(MICHAELS, "competitive.unusual_2nt.play", after=("1H", "1S"))
GHESTEM = Convention(_ID + "ghestem", "competitive.ghestem.play", after=("1C", "1D", "1H", "1S"))
LEAPING = Convention(_ID + "leaping_michaels", "competitive.leaping_michaels.play", after=("2H", "2S"))
NON_LEAPING = Convention(
    _ID + "non_leaping_michaels", "competitive.non_leaping_michaels.play", after=("3H", "3S")
)
SANDWICH = Convention(_ID + "sandwich_nt", "competitive.sandwich_nt.play", after=("1C P 1H", "1D P 1S"))
RAPTOR = Convention(_ID + "raptor", "competitive.raptor_1nt.play", after=("1C", "1D", "1H", "1S"))
STRENGTH = topic("michaels_strength")
UNUSUAL_NOTRUMP = {level: switch(f"competitive.unusual_{level}nt.play") for level in (1, 3, 4)}
UNUSUAL_SUITS = topic("unusual_2nt_suits")
_CUES = {kind: topic(f"cue_bid_{kind}") for kind in ("art", "quasi", "nat_minors", "nat_majors")}
_MICHAELS_BOXES = {kind: switch(f"direct_cuebids.{kind}_michaels") for kind in _CUES}
CUE_OF_PREEMPT = topic("cue_bid_of_a_weak_two")

_HONOURS_IN_THE_SUITS = cards_are(
    "most of the points in the long suits",
    lambda hand: 2 * sum(suit.hcp for suit in hand.suits if suit.length > 4) >= min(hand.hcp, 12),
)


def _written_overcall(written: str) -> tuple[Call, Shapes] | None:
    """Such as "2♣ = majors"."""
    found = words(written)
    calls, end = calls_at(found, 0)
    if len(calls) != 1 or word_at(found, end) not in ("=", ":", "show", "is"):
        return None
    (call,) = calls
    if call.level not in (2, 3) or call.strain is NT:
        return None
    shown = read_shapes(written[tokens(written)[end].end :], call.strain)
    return (call, shown) if shown and all(len(hand) == 2 for hand in shown.hands) else None


WRITTEN_OVERCALL = text(
    "overcalls.conv_text",
    _written_overcall,
    None,
    lambda read: f"{read[0].symbol} shows {read[1].words}" if read else "",
)


def cue_meaning(at: Position) -> str:
    """What the card says of a direct cue bid of this opening: michaels, natural, other or nothing."""
    suit, opening = at.opening.strain, at.steps[at.passes_before_opening]
    if suit in MAJORS:
        kind = "nat_majors"
    elif opening.rule.artificial:
        kind = "art"
    else:
        kind = "quasi" if at.opener.picture.lengths[suit][0] < 3 else "nat_minors"
    # Where the card is silent on a short or artificial minor, Michaels applies as over a natural one.
    silent = suit in MINORS and not at.card.sets(_MICHAELS_BOXES[kind])
    return at.card[_CUES[kind]] or ("michaels" if silent and at.card[_MICHAELS_BOXES["nat_minors"]] else "")


def michaels_suits(theirs: Strain) -> Shapes:
    if theirs in MINORS:
        return shapes(tuple(MAJORS))
    major = HEARTS if theirs is SPADES else SPADES
    return shapes((major, CLUBS), (major, DIAMONDS), words=f"{major.word} and a minor")


def five_five(shown: Shapes) -> Condition:
    return Either(*(All(*(length(suit, 5) for suit in hand)) for hand in sorted(shown.hands)))


def _strength(at: Position, level: int, mini_maxi: bool = False) -> Condition:
    not_vulnerable, vulnerable = (8, 10) if level > 2 else (7, 8)
    low = vulnerable if at.vulnerable else not_vulnerable
    enough = hcp(low) | hcp(low - 1) & longest_suit(6) | hcp(low - 3) & second_suit(6)
    return (enough & hcp(0, 11) | hcp(16) if mini_maxi else enough) & _HONOURS_IN_THE_SUITS


def two_suiters(at: Position) -> Rules:
    if not entering(at):
        return
    if over_one_of_a_suit(at):
        yield from _both_have_bid(at) if sandwiched(at) else _over_one_bid(at)
    elif over_a_preempt(at) and len(their_suits(at)) == 1:
        yield from _over_preempt(at)
    if at.opening.strain is not NT and their_suits(at) and len(unbid(at)) > 1:
        yield _four_notrump(at)


def _four_notrump(at: Position) -> Rule:
    """The two lowest unbid suits, in a hand that wants to play at the five level."""
    lowest, level = shapes(tuple(sorted(unbid(at))[:2])), at.last_bid.level
    freak = together(*lowest.known)(11) & losers(0, 3)
    shows = five_five(lowest) & (losers(0, 5 if level > 3 else 4) & hcp(8) if level > 1 else freak)
    rule = entry(Call(4, NT), "Unusual 4NT", lowest, shows, UNUSUAL, Priority.FIRST)
    return rule if at.card[UNUSUAL_NOTRUMP[4]] and set(lowest.known) == set(MINORS) else off_the_card(rule)


def _over_one_bid(at: Position) -> Rules:
    theirs = at.opening.strain
    low, middle, high = (suit for suit in (CLUBS, DIAMONDS, HEARTS, SPADES) if suit is not theirs)
    cue, meaning = Call(2, theirs), cue_meaning(at)
    if (written := at.card[WRITTEN_OVERCALL]) and not any(theirs in hand for hand in written[1].hands):
        yield entry(
            written[0], "Two-suited overcall", written[1], five_five(written[1]) & _strength(at, 2), MICHAELS
        )
    if at.plays(GHESTEM):
        for call, pair in (
            (cue, (low, high)),
            (Call(2, NT), (low, middle)),
            (Call(3, CLUBS), (middle, high)),
        ):
            if call.strain is not NT or not at.balancing:
                yield entry(
                    call, "Ghestem", shapes(pair), five_five(shapes(pair)) & _strength(at, 3), GHESTEM
                )
    elif meaning == "michaels":
        shown = michaels_suits(theirs)
        mini_maxi = at.card[STRENGTH] == "weak_or_strong"
        shows = five_five(shown) & _strength(at, 3 if theirs is SPADES else 2, mini_maxi)
        yield entry(cue, "Michaels cue bid", shown, shows, MICHAELS)
    elif meaning == "natural":
        shows = length(theirs, 6) & good_suit(theirs) & hcp(10, 17)
        yield Rule(cue, "Natural, in spite of their opening", shows, priority=Priority.EARLY, unexpected=True)
    minors = at.card[UNUSUAL_SUITS] == "minors"
    lowest = shapes(tuple(MINORS) if minors else (low, middle))
    if at.me.passed_hand and at.card[UNUSUAL_NOTRUMP[1]] and not at.balancing:
        yield entry(Call(1, NT), "Unusual 1NT", lowest, five_five(lowest) & hcp(6), UNUSUAL)
    if at.card[UNUSUAL_NOTRUMP[3]]:
        shows = five_five(lowest) & together(*lowest.known)(12) & hcp(6)
        yield entry(Call(3, NT), "Unusual 3NT", lowest, shows, UNUSUAL)
    if not at.balancing:
        rule = entry(Call(2, NT), "Unusual 2NT", lowest, five_five(lowest) & _strength(at, 3), UNUSUAL)
        yield rule if at.plays(UNUSUAL) else off_the_card(rule)
    if at.plays(RAPTOR) and not at.balancing:
        hands = [(minor, major) for minor in MINORS for major in MAJORS if theirs not in (minor, major)]
        shown = shapes(*hands, words="four cards in an unbid major and a longer minor", longer_minor=True)
        yield entry(Call(1, NT), "Raptor", shown, Either(*map(shown.cards, hands)) & hcp(10, 16), RAPTOR)


def _both_have_bid(at: Position) -> Rules:
    suits = unbid(at)
    if len(suits) < 2 or at.last_bid.level > 2:
        return
    shown = shapes(tuple(suits[-2:]))
    if len(suits) == 2 and at.cheapest(NT).level == 1:
        five_four = shown.cards(min(shown.hands)) & hcp(9 if at.vulnerable else 8) & _HONOURS_IN_THE_SUITS
        shows = (five_five(shown) & hcp(7 if at.vulnerable else 5) | five_four) & hcp(0, 10)
        if at.plays(SANDWICH):
            yield entry(Call(1, NT), "Sandwich 1NT", shown, shows, SANDWICH)
        elif at.me.passed_hand and at.card[UNUSUAL_NOTRUMP[1]]:
            yield entry(Call(1, NT), "Unusual 1NT", shown, shows, UNUSUAL)
    if len(suits) == 3 and cue_meaning(at) == "michaels" and at.cheapest(at.opening.strain).level <= 3:
        pair = michaels_suits(at.opening.strain)
        yield entry(
            at.cheapest(at.opening.strain),
            "Michaels cue bid",
            pair,
            five_five(pair)
            & _strength(at, 3)
            & hcp(7 if at.opening.strain in MINORS else 5 + 3 * at.last_bid.level),
            MICHAELS,
        )
    if at.plays(UNUSUAL):
        yield entry(Call(2, NT), "Unusual 2NT", shown, five_five(shown) & _strength(at, 3), UNUSUAL)


def _over_preempt(at: Position) -> Rules:
    theirs, level = their_suits(at)[0], at.last_bid.level
    strong = hcp(12) & losers(0, 5)
    convention = LEAPING if level == 2 else NON_LEAPING
    if level <= 3 and at.plays(convention):
        name = "Leaping Michaels" if level == 2 else "Non-leaping Michaels"
        for minor in MINORS:
            majors = [major for major in MAJORS if major is not theirs]
            shown = (
                shapes(*((minor, major) for major in majors))
                if minor is not theirs
                else shapes(tuple(MAJORS))
            )
            yield entry(Call(4, minor), name, shown, five_five(shown) & strong, convention)
    elif theirs in MINORS and level <= 3 and at.plays(MICHAELS):
        shown = michaels_suits(theirs)
        yield entry(at.cheapest(theirs), "Michaels cue bid", shown, five_five(shown) & hcp(11), MICHAELS)
    if theirs in MAJORS and level == 2 and at.card[CUE_OF_PREEMPT]:
        shown = michaels_suits(theirs)
        yield entry(Call(3, theirs), "Michaels cue bid", shown, five_five(shown) & strong, MICHAELS)


def has_said_it_all(at: Position) -> Rules:
    """Having shown five-five, a player bids again unasked only with something to spare."""
    spoken = [step for step in at.me.steps if step.call != PASS]
    if at.we_hold_contract or len(spoken) != 1 or not spoken[0].convention or not at.me.has(second_suit(5)):
        return
    if at.captaincy.asked or at.last_bid.level > 3 or at.last_bid.strain is NT or at.partner.last == DOUBLE:
        return
    if at.partner.hcp[0] < 5 and at.partner.last == PASS:
        yield Rule(PASS, "Has shown the two suits already", hcp(0, 11) | hcp(0, 15) & longest_suit(5, 5))
        yield Rule(
            DOUBLE,
            "Extra strength: partner may bid on or defend",
            hcp(16) & longest_suit(5, 5),
            Force.TAKEOUT,
        )
    else:
        yield Rule(PASS, "Has shown the two suits already", hcp(0, 9) & longest_suit(5, 5) & shortest_suit(1))
