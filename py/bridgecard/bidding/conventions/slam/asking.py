"""When to ask for aces or key cards, and with which bid."""

from collections.abc import Callable
from functools import partial

from ... import essentials
from ...engine.inference.player import Step
from ...values import MINIMUM_OPENING, for_6nt, for_a_suit_slam, needed_for_slam
from ...vocabulary import (
    CLUBS, DIAMONDS, DOUBLE, HEARTS, MAJORS, NOTHING, NT, PASS, SUITS, Agreements, Call, Condition,
    Convention, Force, Holding, Judged, Position, Priority, Rule, Rules, Strain, aces, after, controls, hcp,
    kings, length, strength, switch, topic,
)  # fmt: skip
from . import answers, asking_style, control_answers, placing, prospects, treatments
from ..preempts.two_bid_kinds import FRENCH
from ..understood import off_the_card
from .inquiry import Inquiry, SlamTry, lowest, named
from .asking_style import TRUMPS_AGREED, Steps

BLACKWOOD = Convention(
    "bidding_conventions/blackwood", "slam.blackwood.standard", after=TRUMPS_AGREED, unset=True
)
KEY_CARDS = Convention(
    "bidding_conventions/roman_keycard",
    "slam.blackwood.rkcb_1430",
    "slam.blackwood.rkcb_0314",
    after=TRUMPS_AGREED,
)
KICKBACK = Convention("bidding_conventions/kickback", "slam.kickback.play", after=("1H P 3H P",))
MINORWOOD = Convention(
    "bidding_conventions/minorwood",
    "slam.minorwood.play",
    after=("1S P 2C P 3C P", "1S P 2D P 3D P", "1D P 3D P"),
)
EXCLUSION = Convention(
    "bidding_conventions/exclusion_blackwood", "slam.exclusion_blackwood.play", after=TRUMPS_AGREED
)
SIX_KEY_CARDS = Convention("bidding_conventions/six_key_rkcb", after=("1S P 2H P 3H P 3S P",))
PREEMPT_KEY_CARDS = Convention("bidding_conventions/preempt_keycard", after=("2S P", "3H P"))
ANSWERS = topic("four_notrump")
MINORS_0314 = switch("slam.blackwood.minor_0314")
KICKBACK_1430, KICKBACK_0314 = switch("slam.kickback.rkcb_1430"), switch("slam.kickback.rkcb_0314")
FOUR_NOTRUMP = Call(4, NT)
WORTH_ASKING = 0.48
"""The chance of twelve tricks. The answer weeds out many of the failures."""
WITHOUT_CONTROL_BIDS, WITHOUT_AGREEING = 0.52, 0.72
"""The same while a control bid could still find out more, or a raise below game."""
WORTH_BIDDING, WORTH_UNASKED, WORTH_A_GAMBLE = 0.52, 0.56, 0.64
"""The chance at which slam is bid after a check on aces; without one; and where there is cause for doubt."""
ALMOST_SURE = 0.75
"""From here the hand would bid slam anyway, so it needs no safe place to stop."""


def _last_suit(at: Position) -> Strain | None:
    bids = [step.call.strain for step in at.our_steps if step.is_natural_bid]
    suits = [strain for strain in bids if strain is not NT] or at.our_suits
    return suits[-1] if suits else None


def key_suit(at: Position) -> Strain:
    """The agreed suit; without one, the suit that our side bid last."""
    if at.trumps is not None:
        return at.trumps
    if at.plays(treatments.ACES_WITHOUT_A_FIT):
        refused = at.partner.last.strain is NT
        return at.our_suits[0] if len(at.our_suits) == 1 and not refused else NT
    last = _last_suit(at)
    return NT if last is None else last


def may_explore(at: Position) -> bool:
    """Partner has shown something, and nobody has asked yet."""
    return at.partner.has_acted and at.last_bid < Call(5, NT) and not any(map(_is_an_ask, at.our_steps))


def _is_an_ask(step: Step) -> bool:
    return step.call == FOUR_NOTRUMP or (step.convention is not None and step.convention.id in _ASKS)


_ASKS = {
    "bidding_conventions/gerber",
    *(each.id for each in (KICKBACK, MINORWOOD, EXCLUSION, PREEMPT_KEY_CARDS)),
}


def _key_card_steps(card: Agreements, trumps: Strain, kickback: bool = False) -> Steps:
    if kickback and (card[KICKBACK_1430] or card[KICKBACK_0314]):
        is_0314 = card[KICKBACK_0314]
    else:
        is_0314 = card[ANSWERS] == "rkcb_0314" or (card[MINORS_0314] and trumps.is_minor)
    return asking_style.STEPS_0314 if is_0314 else asking_style.STEPS_1430


def by_four_notrump(at: Position) -> Inquiry:
    trumps = key_suit(at)
    if at.plays(treatments.CONTROL_ANSWERS) and not at.plays(KEY_CARDS):
        return Inquiry(treatments.CONTROL_ANSWERS, "Blackwood", trumps, asking_style.ACE_STEPS)
    if trumps is NT and at.plays(treatments.ACES_WITHOUT_A_FIT):
        return Inquiry(BLACKWOOD, "Blackwood", NT, asking_style.ROMAN_ACE_STEPS)
    if trumps is NT or not at.plays(KEY_CARDS):
        return Inquiry(BLACKWOOD, "Blackwood", trumps, asking_style.ACE_STEPS)
    return for_key_cards(at, trumps)


def for_key_cards(at: Position, trumps: Strain) -> Inquiry:
    return _key_cards(at, KEY_CARDS, "Key-card Blackwood", trumps)


def _key_cards(at: Position, convention: Convention, name: str, trumps: Strain) -> Inquiry:
    steps = _key_card_steps(at.card, trumps, convention is KICKBACK)
    second = [
        suit
        for suit in SUITS
        if at.plays(SIX_KEY_CARDS) and suit is not trumps and _both_bid(at, suit) and _both_bid(at, trumps)
    ]
    if second:
        return Inquiry(SIX_KEY_CARDS, "Six-key Blackwood", trumps, steps, (trumps, second[-1]))
    return Inquiry(convention, name, trumps, steps, (trumps,), is_kickback=convention is KICKBACK)


def _both_bid(at: Position, suit: Strain) -> bool:
    return all(any(bid.strain is suit for bid in player.bids) for player in (at.me, at.partner)) and (
        suit in at.our_suits
    )


def cheaper_ask(at: Position) -> tuple[Call, Inquiry] | None:
    """Minorwood or Kickback, where one of them applies."""
    trumps = at.trumps
    if trumps is None or not may_explore(at):
        return None
    four = Call(4, trumps)
    if trumps.is_minor and at.plays(MINORWOOD) and four in at.legal and (at.game_forced or not at.contested):
        return four, _key_cards(at, MINORWOOD, "Minorwood", trumps)
    if at.plays(KICKBACK):
        # Four of a major that we have bid is to play, so the ask moves up.
        above = (suit for suit in SUITS if suit > trumps and not (suit in MAJORS and suit in at.our_suits))
        call = Call(4, next(above, NT))
        if call in at.legal:
            return call, _key_cards(at, KICKBACK, "Kickback", trumps)
    return None


def _can_stop(at: Position, hand: Holding, call: Call, asked: Inquiry) -> bool:
    """No likely answer may carry us past the last safe contract with two key cards missing."""
    held = asked.keys.of(hand)
    strain = prospects.best(at, hand, asked.trumps, None, 6)[1]
    stop = max(Call(5, each) for each in (strain, asked.trumps) if each is not NT or strain is NT)
    strong = at.partner.picture.expected_hcp >= 13
    counts = [*asked.steps.counts, *(asked.steps.counts[-1:] if asked.steps.shows_queen else ())]
    return held >= 1 and all(
        held + (shown[-1] if shown[0] == 0 and strong else shown[0]) >= asked.total - 1
        for step, shown in enumerate(counts, 1)
        if call.rank + step > stop.rank
    )


def _has_the_count(at: Position, hand: Holding) -> bool:
    """With nothing to ruff, a slam needs nearly its full count."""
    needed = for_a_suit_slam(round(at.partner.picture.expected_hcp)) - 2
    if any(least > 6 or most <= 1 for least, most in at.partner.picture.lengths):
        needed -= 3
    return min(hand.shape) <= 1 or hand.hcp + max(0, max(hand.shape) - 5) >= needed


def for_slam(
    at: Position, trumps: Strain, test: Callable[[Holding], bool], last_chance: bool = False
) -> Condition:
    """Another call denies only the last of the ways to slam, since a strong hand may choose a later one."""
    counted = NT if at.trumps is None else trumps
    needed, points = round(needed_for_slam(at, counted)), strength(counted)
    floor = needed - (5 if counted is not NT else 8)
    usual = points(needed - 1) & controls(1)
    if last_chance:
        usual = points(needed - 1)
    return Judged("the values for slam", test, points(floor), usual, NOTHING)


def _is_early(at: Position) -> bool:
    """No suit is agreed, and there is still time to look for one."""
    return at.trumps is None and at.last_bid < (Call(3, NT) if at.game_forced else Call(3, CLUBS))


def _has_room(at: Position, call: Call, trumps: Strain) -> bool:
    """Whether there is still time, below game, to agree trumps or to show controls."""
    if at.trumps is None:
        return at.game_forced and at.last_bid < Call(3, trumps)
    cueing = at.plays(asking_style.CONTROL_BIDS) and not at.plays(treatments.CONTROLS_FIRST)
    steps = 1 if at.plays(asking_style.LAST_TRAIN) else 2
    return cueing and at.step(steps) < min(lowest(at, trumps), call)


def _can_use_the_answer(at: Position, hand: Holding, asked: Inquiry, strain: Strain) -> bool:
    """As teachers have it: trumps to play in, no void, no suit wide open, and a key card of one's own."""
    if essentials.is_hopeless(at, hand, strain):
        return False
    if at.plays(treatments.CONTROLS_FIRST):
        return True  # Wbridge5 has its own rules
    if asked.key_kings and asked.keys.of(hand) == 0:
        return False  # partner would raise a sign-off with three
    if _is_early(at) and hand.hcp < min(MINIMUM_OPENING, for_6nt(at.partner.hcp[0]) - 3):
        return False  # the weaker hand shows its fit first
    shown = at.derived(essentials.partner_controls)
    if any(hand.shape[suit] == 0 and suit is not asked.void and shown[suit] is not False for suit in SUITS):
        return False  # the answer may count the ace opposite the void
    weak = set(essentials.weak_suits(at, hand, strain)) - set(asked.key_kings)
    return not weak and _knows_where_to_play(at, hand, asked, strain)


def _knows_where_to_play(at: Position, hand: Holding, asked: Inquiry, strain: Strain) -> bool:
    if asked.trumps is not NT and essentials.has_trumps(at, hand, asked.trumps):
        return True
    if strain is NT:
        tolerance = not asked.key_kings or hand.shape[asked.trumps] > 2
        return tolerance and hand.hcp >= for_6nt(at.partner.hcp[0]) - 1
    if not asked.key_kings:
        return essentials.has_trumps(at, hand, strain)
    # The answer will count the wrong king, so this hand needs the right one, or tricks to spare.
    too_late = at.last_bid >= min(Call(3, NT), Call(strain.game_level - 1, strain))
    if not (essentials.stands_alone(hand, strain) or (too_late and essentials.has_trumps(at, hand, strain))):
        return False
    return bool(hand.suits[strain].king) or prospects.chances(at, hand, strain)[0] >= WORTH_A_GAMBLE


def _is_a_minimum(at: Position, hand: Holding) -> bool:
    """An opener with nothing to spare, whose partner may have a great deal and will bid again."""
    if hand.hcp >= MINIMUM_OPENING and False in at.derived(essentials.partner_controls).values():
        return False  # he cannot know that the suit he skipped is held
    losers = sum(suit.losers for suit in hand.suits)
    return at.opener is at.me and at.forced and hand.hcp <= MINIMUM_OPENING and losers > 5


def worth_asking(at: Position, call: Call, asked: Inquiry, chance: float = WORTH_ASKING) -> Condition:
    """The number of key cards is all that this hand needs to know."""
    trumps = asked.trumps
    room = _has_room(at, call, trumps)
    if room:
        chance = max(chance, WITHOUT_CONTROL_BIDS if at.trumps is not None else WITHOUT_AGREEING)
    if _is_early(at):
        chance = max(chance, WORTH_A_GAMBLE)
    if at.captaincy.limited and at.me.hcp[1] < at.partner.hcp[0] + 3:
        chance = max(chance, ALMOST_SURE)  # partner knows more, and is the one to ask

    def wants_to(hand: Holding) -> bool:
        if not _has_the_count(at, hand):
            return False
        likely, strain = prospects.best(at, hand, trumps, None, 6)
        if likely < chance or not _can_use_the_answer(at, hand, asked, strain):
            return False
        if likely < ALMOST_SURE and _is_a_minimum(at, hand):
            return False
        if room and essentials.open_suits(at, hand, strain) and likely < WORTH_A_GAMBLE:
            return False
        if at.trumps is None and at.game_forced and at.last_bid < Call(3, NT) and strain is not trumps:
            return False  # there is time to look for a fit
        if strain not in (trumps, NT) and likely < WORTH_A_GAMBLE:
            return False  # the answer would count the wrong king
        return likely >= ALMOST_SURE or _can_stop(at, hand, call, asked)

    return for_slam(at, trumps, wants_to)


def on_the_way(at: Position, call: Call, asked: Inquiry) -> Condition:
    """A hand that is going to slam, and has nothing left to show, checks for aces first."""
    trumps = asked.trumps

    def is_going(hand: Holding) -> bool:
        likely, strain = prospects.best(at, hand, trumps, None, 6)
        if not _can_use_the_answer(at, hand, asked, strain):
            return False
        if hand.hcp >= for_6nt(at.partner.hcp[0]):
            return True
        if asked.keys.of(hand) < 2 and likely < WORTH_A_GAMBLE and not _can_stop(at, hand, call, asked):
            return False
        doubtful = _is_early(at) or not _has_the_count(at, hand) or _is_a_minimum(at, hand)
        return likely >= (WORTH_A_GAMBLE if doubtful else WORTH_BIDDING)

    # A hand that stays out may only have lacked a control.
    shown = at.derived(essentials.partner_controls)
    unknown = [suit for suit in SUITS if suit is not trumps and not shown[suit] and suit not in at.our_suits]
    cued = [suit for suit in unknown if at.me.has(essentials.control(suit))]
    return for_slam(at, trumps, is_going, last_chance=unknown == cued)


def ask(
    at: Position, call: Call, asked: Inquiry, shows: Condition, priority: Priority = Priority.NORMAL
) -> Rule:
    what = "first-round controls" if asked.convention is treatments.CONTROL_ANSWERS else asked.keys.name
    return SlamTry(
        call,
        f"{asked.name}: asks for {what}{named(asked.trumps) if asked.key_kings else ''}",
        shows,
        artificial=True,
        convention=asked.convention,
        agrees=None if asked.trumps is NT else asked.trumps,
        then=partial(control_answers.answers if what == "first-round controls" else answers.answers, asked),
        contested=partial(answers.over_a_bid, asked),
        priority=priority,
    )


def four_notrump(at: Position, shows: Condition | None = None) -> Rule:
    asked = by_four_notrump(at)
    return ask(at, FOUR_NOTRUMP, asked, shows or worth_asking(at, FOUR_NOTRUMP, asked, WORTH_ASKING))


def is_quantitative(at: Position) -> bool:
    """4NT straight over partner's notrump, with no suit agreed."""
    last = at.partner.steps[-1]
    natural = last.is_natural_bid and last.call.strain is NT and at.trumps is None
    return natural and not at.plays(treatments.ACES_WITHOUT_A_FIT)


def is_on_the_card(at: Position) -> bool:
    return any(map(at.plays, (BLACKWOOD, KEY_CARDS, treatments.CONTROL_ANSWERS)))


def asks(at: Position) -> Rules:
    if not at.calls:
        rule = ask(at, FOUR_NOTRUMP, Inquiry(BLACKWOOD, "Blackwood", NT, asking_style.ACE_STEPS), hcp(15))
        yield off_the_card(rule)
    if not may_explore(at):
        return
    yield from _exclusion(at)
    cheaper = cheaper_ask(at)
    if cheaper and cheaper[0] != FOUR_NOTRUMP:
        return
    if cheaper:
        yield from _asks_by(at, *cheaper)
    elif (at.partner.bids and not is_quantitative(at)) or at.trumps is not None:
        if (told := _aces_told(at)) is not None:
            yield from _for_kings(at, told)
        elif is_on_the_card(at):
            yield from _asks_by(at, FOUR_NOTRUMP, by_four_notrump(at))
        else:
            yield off_the_card(four_notrump(at))


def _aces_told(at: Position) -> int | None:
    """By partner's reply to a French 2♦. Wbridge5 asks again."""
    if not at.me.used(FRENCH) or at.opener is not at.me or at.plays(treatments.CONTROLS_FIRST):
        return None
    opening, theirs, reply = at.calls[:3]
    if opening != Call(2, DIAMONDS) or theirs.is_bid or not Call(2, HEARTS) <= reply <= Call(3, NT):
        return None
    if reply.level == 3 and reply.strain.is_major and not at.partner.used(FRENCH):
        return None
    return 0 if reply in (Call(2, HEARTS), Call(2, NT)) else 1 if reply <= Call(3, DIAMONDS) else 2


def _for_kings(at: Position, told: int) -> Rules:
    asked = Inquiry(BLACKWOOD, "Blackwood", key_suit(at), asking_style.ACE_STEPS, counts=(told,))
    for rule in _asks_by(at, FOUR_NOTRUMP, asked):
        rule.text, rule.shows = "Asks for kings: the aces are known", rule.shows & aces(3 - told)
        rule.then = partial(placing.counted_kings, asked)
        rule.contested = partial(_kings_over_a_bid, asked)
        yield rule


def _kings_over_a_bid(asked: Inquiry, at: Position) -> Rules:
    for call, words, shows in ((DOUBLE, "no king", kings(0, 0)), (PASS, "a king or more", kings(1))):
        told = asked._replace(kings=int(call == PASS))
        yield placing.answer(call, f"King-ask answer: {words}", shows, partial(placing.after_answer, told))


def _asks_by(at: Position, call: Call, asked: Inquiry) -> Rules:
    yield ask(at, call, asked, worth_asking(at, call, asked), urgency(at))
    if at.last_bid.level > 2 or (len(at.ours) > 2 and not at.game_forced) or at.contested:
        yield ask(at, call, asked, on_the_way(at, call, asked), Priority.LATE)


def urgency(at: Position) -> Priority:
    """Over partner's three of a major, the system only chooses a game, so a slam try comes first."""
    last = at.partner.steps[-1]
    offered = last.is_natural_bid and last.call.level == 3 and last.call.strain.is_major
    settled = at.trumps is last.call.strain or (offered and at.partner.length(last.call.strain) >= 6)
    return Priority.EARLY if offered and settled and at.me.bids else Priority.NORMAL


def _exclusion(at: Position) -> Rules:
    trumps = at.trumps
    if trumps is None or not at.plays(EXCLUSION) or not at.we_hold_contract:
        return
    for suit in SUITS:
        call = Call(5, suit)
        if suit not in at.our_suits and suit is not trumps and call > at.cheapest(suit):
            steps = _key_card_steps(at.card, trumps)
            asked = Inquiry(EXCLUSION, "Exclusion Blackwood", trumps, steps, (trumps,), suit)
            yield ask(at, call, asked, length(suit, 0, 0) & worth_asking(at, call, asked), urgency(at))


def in_place_of_other_meanings(at: Position) -> Rules:
    if at.plays(PREEMPT_KEY_CARDS):
        yield from _over_a_preempt(at)
    cheaper = (at.plays(MINORWOOD) or at.plays(KICKBACK)) and cheaper_ask(at)
    if cheaper and cheaper[0] != FOUR_NOTRUMP:
        yield from _exclusion(at)
        yield from _asks_by(at, *cheaper)
    if at.plays(treatments.KEY_CARDS_AFTER_TRANSFER):
        yield from _after_a_transfer(at)
    if at.plays(treatments.ACES_WITHOUT_A_FIT):
        yield from _over_a_notrump_rebid(at)


@after("1x 1x|2x nNT", "2NT 3S 3NT")
def _over_a_notrump_rebid(at: Position) -> Rules:
    if at.trumps is None:
        rule = four_notrump(at)
        rule.priority = Priority.LATE  # a fit is looked for first
        yield rule


@after("1NT 2D|2H 2M", "2NT 3D|3H 3M", "2m 2x 2NT 3D|3H 3M")
def _after_a_transfer(at: Position) -> Rules:
    yield four_notrump(at)


@after("2D|2M|3x")
def _over_a_preempt(at: Position) -> Rules:
    trumps = at.opening.strain
    if at.partner.steps[-1].is_natural_bid and at.partner.hcp[1] <= 11 and at.rho.last == PASS:
        call = Call(4, DIAMONDS if trumps is CLUBS else CLUBS)
        steps = asking_style.Steps(((0,), (1,), (2, 3)))
        asked = Inquiry(PREEMPT_KEY_CARDS, "Pre-empt key-card ask", trumps, steps, (trumps,))
        rule = ask(at, call, asked, worth_asking(at, call, asked, 0.35), Priority.EARLY)
        rule.then, rule.force = partial(answers.from_a_preempt, asked), Force.ROUND
        yield rule
