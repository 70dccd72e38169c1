"""What a natural call is for, as a teacher would say it. The position tells; no hand is looked at."""

from bridgecard.game import DOUBLE, PASS, Call, Strain

from .inference.odds import share_of
from .inference.picture import Picture
from .inference.position import Position, is_game
from .language.measures import balanced, stopper
from .language.offer import Offer
from .language.rule import Force, Purpose, Rule
from .ranges import is_balanced

NT = Strain.NOTRUMP
_WORDLESS = (Purpose.TO_PLAY, Purpose.NATURAL, Purpose.PENALTIES)
CLEARLY_MORE = 5
"""The lead in expected points at which the deal is known to belong to one side."""
MOSTLY_BALANCED = 0.7
THIN = 20
"""A side that has promised fewer points may be bidding game only to obstruct."""


def purpose(at: Position, rule: Rule, picture: Picture) -> str:
    """`picture` is what the caller will have shown. A rule that has words of its own keeps them."""
    call = rule.call
    if rule.alert is not None or rule.origin:
        return rule.text  # a pair's own, even where they happen to be ours too
    unagreed = rule.purpose is Purpose.NO_AGREEMENT and not rule.artificial
    if unagreed and _outbids_their_game(at, call) and _is_a_sacrifice(at, picture):
        return f"No agreement; taken as a sacrifice against their {at.last_bid.symbol}"
    if isinstance(rule, Offer) and _outbids_their_game(at, call):
        return _over_their_game(at, picture)
    if rule.purpose not in _WORDLESS or rule.text != rule.purpose.value:
        return rule.text
    if call == DOUBLE:
        return f"For penalties: expects to beat {at.last_bid.symbol}"
    if not call.is_bid:
        return rule.text if call != PASS else _stopping(at) if at.we_hold_contract else _defending(at)
    if _escapes(at, call):
        return f"Runs from the double, to play in {call.strain.word}"
    if _outbids_their_game(at, call):
        return _over_their_game(at, picture)
    if is_game(call):
        return _slam(at, call) or _game(at, call, picture)
    return _notrump(at, rule, picture) if call.strain is NT else _suit(at, rule)


# Passes


def _defending(at: Position) -> str:
    theirs = at.last_bid
    if not theirs.is_bid:
        return "Not worth an opening bid"
    if at.partner.last == DOUBLE and at.rho.last == PASS:
        return f"Leaves partner's double in, to defend {theirs.symbol}"
    if not at.me.has_acted:
        if at.partner.bids and at.partner.last == PASS:
            return "Still nothing worth a bid"
        return (
            "Not enough to raise partner, or to bid anything else"
            if at.partner.bids
            else "Nothing worth a bid"
        )
    if not at.balancing:
        return "Nothing more to show" + ("; any further move is up to partner" * at.partner.has_acted)
    if DOUBLE not in at.legal:
        return f"Content to defend {theirs.symbol} doubled"
    if at.completes_game(theirs, ours=False) and not is_game(theirs):
        return f"Lets them play {theirs.symbol}, though it is game with their {at.scoring.east_west} on"
    instead = "double or bid on" if is_game(theirs) else "compete further"
    return f"Lets them play {theirs.symbol}, rather than {instead}"


def _stopping(at: Position) -> str:
    ours = at.last_bid
    if _is_doubled(at):
        if at.balancing or is_game(ours):
            return f"Content to play {ours.symbol} doubled"
        return (
            "Nothing more to show over the double" if at.me.has_acted else "Nothing to show over the double"
        )
    if _is_invited(at):
        return "Declines the invitation: not enough to spare"
    if ours.level > 5:
        return "Accepts partner's choice of slam"
    if is_game(ours):
        is_captain = not (at.contested or at.captaincy.limited)
        return "Content with game: no try for slam" if is_captain else "Accepts partner's choice of contract"
    if at.partner.force is Force.SIGN_OFF:
        return "Partner has placed the contract"
    return f"Content to play in {ours.symbol}" + ("" if at.contested else ": not enough to try for game")


# Games and slams


def _outbids_their_game(at: Position, call: Call) -> bool:
    theirs = at.standing
    if theirs is None or at.we_hold_contract or not call.is_bid or call.strain is NT:
        return False
    in_earnest = theirs.is_natural_bid or theirs.call.level > 4
    return in_earnest and is_game(theirs.call) and call == at.cheapest(call.strain)


def _lead(at: Position, picture: Picture) -> float:
    """The points by which our side is expected to be the stronger."""
    ours = picture.expected_hcp + at.partner.picture.expected_hcp
    return ours - at.lho.picture.expected_hcp - at.rho.picture.expected_hcp


def _is_a_sacrifice(at: Position, picture: Picture) -> bool:
    return _lead(at, picture) <= (CLEARLY_MORE if at.last_bid.level > 5 else -CLEARLY_MORE)


def _over_their_game(at: Position, picture: Picture) -> str:
    theirs = at.last_bid.symbol
    if any(step.rule.force is Force.GAME for step in at.our_steps) or _lead(at, picture) >= 2 * CLEARLY_MORE:
        return f"Bids on over their {theirs}, expecting to make it"
    if _is_a_sacrifice(at, picture):
        return f"A sacrifice: expects to lose less than their {theirs} would score"
    return f"Bids on over their {theirs}: to make, or as a sacrifice"


def _slam(at: Position, call: Call) -> str | None:
    """Also the sign-off that ends a try for one."""
    last = at.partner.last
    answered = _has_answered(at) and last > Call(3, NT)
    if call.level < 6:
        if answered or (_is_invited(at) and is_game(last)):
            return f"Signs off: {'after that answer, ' * answered}not enough for slam"
        return None
    slam = "a grand slam" if call.level == 7 else "a small slam"
    if answered:
        return f"To play: partner's answer is enough for {slam}"
    if last.level == call.level and at.we_hold_contract:
        return f"Corrects to {call.strain.word}, as the better slam"
    if _is_invited(at) and is_game(last):
        return f"Accepts the invitation to slam, in {call.strain.word}"
    if not at.partner.has_acted:
        return f"To play: {slam}, with little or no help from partner"
    return f"To play: enough for {slam} {_opposite(at, 'opposite what partner has shown')}"


def _game(at: Position, call: Call, picture: Picture) -> str:
    strain, last = call.strain, at.partner.last
    stopped = _stopped(at, picture) if strain is NT else ""
    if _is_invited(at):
        return "Accepts the invitation" + f", choosing {strain.word}" * (strain is not last.strain) + stopped
    if at.we_hold_contract and last.is_bid and is_game(last) and at.partner.steps[-1].is_natural_bid:
        if strain is last.strain:
            return f"Goes beyond game in {strain.word}"
        return f"Corrects to {strain.word}, as the better game"
    if not at.partner.has_acted:
        if strain is NT:
            return f"To play{stopped}: hopes for nine tricks with little help from partner"
        return "A long suit: to make, or to shut the opponents out"
    if strain is at.trumps and last > Call(3, NT) and at.partner.steps[-1].rule.artificial:
        return "Signs off in game, with no wish to go on to slam"
    if at.game_forced:
        where = "partner's suit" if _is_partners(at, strain) else strain.word
        return f"To play: settles for game in {where}{stopped or ', with no try for slam'}"
    if strain is NT:
        return f"To play{stopped}: enough for game {_opposite(at)}"
    if last == DOUBLE and at.partner.force is Force.TAKEOUT and strain not in at.me.suits:
        if _must_answer_a_double(at) and call == at.cheapest(strain):
            return "Bids the best suit, as partner asked"
        return "Answers the double with game: enough in points, or in shape"
    if not _has_a_fit(at, strain):
        return f"To play: game on the strength of long {strain.word}"
    if picture.lengths[strain][1] < 3:
        return f"To play: game in partner's long {strain.word}"
    verb = "Raises to game" if _is_partners(at, strain) else "Goes on to game"
    if at.contested and picture.hcp[0] + at.partner.hcp[0] < THIN:
        return f"{verb}: to make, or with a big fit to shut the opponents out"
    return f"{verb}: a fit, and enough strength {_opposite(at)}"


# Below game


def _notrump(at: Position, rule: Rule, picture: Picture) -> str:
    stopped = _stopped(at, picture)
    if rule.force is Force.INVITE:
        return (
            "Invites game: a balanced hand" if is_balanced(picture) else "Invites game in notrump"
        ) + stopped
    if is_balanced(picture):
        return f"Natural: a balanced hand{stopped}"
    if share_of(balanced.cells(), picture.likely) >= MOSTLY_BALANCED:
        return f"Natural: most often a balanced hand{stopped}"
    if at.game_forced or rule.force in (Force.ROUND, Force.GAME):
        return f"Suggests notrump{stopped}, and leaves room for partner to say more"
    return f"Offers to play in notrump{stopped or ', with no better suit to bid'}"


def _suit(at: Position, rule: Rule) -> str:
    suit = rule.call.strain
    forcing = at.game_forced or rule.force in (Force.ROUND, Force.GAME)
    fit = _has_a_fit(at, suit)
    if rule.force is Force.INVITE:
        held = (
            f"in {suit.word}"
            if fit
            else f"with long {suit.word}"
            if suit in at.me.suits
            else f"and shows {suit.word}"
        )
        return f"Invites game {held}: partner goes on with more than a minimum"
    if _is_invited(at) and not forcing:
        return f"Declines the invitation, preferring to play in {suit.word}"
    if _must_answer_a_double(at) and suit in at.our_suits and rule.call == at.cheapest(suit) and not forcing:
        named = any(step.is_natural_bid and step.call.strain is suit for step in at.our_steps)
        how = "returning to" if named else "choosing"
        return f"Answers the double by {how} {suit.word}; it promises nothing extra"
    if fit:
        return _with_a_fit(at, suit, forcing)
    if suit in at.me.suits:
        if forcing:
            return f"Rebids the {suit.word}, to show their length"
        if not at.we_hold_contract:
            return f"Competes with long {suit.word}; not an invitation"
        return f"Rebids the {suit.word} as the best part-score; not an invitation"
    return _new_suit(at, rule, forcing)


def _with_a_fit(at: Position, suit: Strain, forcing: bool) -> str:
    first_support = _is_partners(at, suit) and suit not in at.me.suits
    if forcing:
        if first_support:
            return f"Supports partner's {suit.word}, keeping the bidding low"
        return f"Returns to {suit.word} as trumps, keeping the bidding low"
    if not at.we_hold_contract:
        if first_support:
            return f"Supports partner's {suit.word}, to compete; not an invitation"
        return f"Competes for the part-score, with a fit in {suit.word}; not an invitation"
    if at.last_bid.strain is suit:
        return f"Raises partner's {suit.word}, to show the fit; not forcing"
    if first_support and at.last_bid.strain in at.me.suits:
        return f"Suggests partner's {suit.word} as a better part-score"
    if first_support and at.last_bid.strain in at.partner.suits:
        return f"Preference: goes back to partner's {suit.word}, and promises nothing extra"
    return f"Returns to {suit.word} as the best part-score"


def _new_suit(at: Position, rule: Rule, forcing: bool) -> str:
    suit = rule.call.strain.word
    if at.partner.force is Force.TAKEOUT and at.rho.last == PASS and not forcing:
        return "Bids the best suit, as partner asked"
    if rule.force is Force.SIGN_OFF:
        return f"To play: a sign-off in {suit}, which partner should pass"
    if at.me.suits:
        return "A second suit, to help partner choose the contract" + "; not forcing" * (not forcing)
    if any(step.rule.artificial for step in at.me.steps):
        return f"Natural: shows a real {suit[:-1]} suit" + "; not forcing" * (not forcing)
    if forcing:
        return "A new suit, looking for a fit"
    if at.me.passed_hand and not at.me.has_acted and _responds_to_a_suit(at):
        return "A new suit, looking for a fit; not forcing from a passed hand"
    if at.partner.has_acted or at.me.has_acted:
        return f"Suggests {suit} as trumps; not forcing"
    return (
        "Balances with a long suit, rather than let them play there"
        if at.balancing
        else "Overcall: a good long suit"
    )


# What the position tells


def _is_doubled(at: Position) -> bool:
    """Whether the bid that stands has been doubled."""
    return bool(at.standing) and any(step.call == DOUBLE for step in at.steps[at.steps.index(at.standing) :])


def _escapes(at: Position, call: Call) -> bool:
    """From our natural bid, once they have doubled it for penalties or left a double in."""
    if not (at.we_hold_contract and _is_doubled(at) and at.standing and at.standing.is_natural_bid):
        return False
    doubler = at.rho if at.rho.last == DOUBLE else at.lho
    in_earnest = doubler is at.lho or doubler.steps[-1].rule.purpose is Purpose.PENALTIES
    return (
        in_earnest
        and not at.game_forced
        and call.strain is not at.last_bid.strain
        and call == at.cheapest(call.strain)
    )


def _must_answer_a_double(at: Position) -> bool:
    return at.partner.last == DOUBLE and at.partner.force is Force.TAKEOUT and at.rho.last == PASS


def _responds_to_a_suit(at: Position) -> bool:
    return at.opener is at.partner and at.partner.bids == [at.opening] and at.opening < Call(1, NT)


def _has_a_fit(at: Position, suit: Strain) -> bool:
    supported = suit in at.me.suits and at.partner.length(suit) >= 3
    return supported or suit in at.partner.suits or at.fit(suit) >= 8


def _is_invited(at: Position) -> bool:
    return at.partner.force is Force.INVITE


def _has_answered(at: Position) -> bool:
    """Whether partner's last call was an artificial answer to this player's question."""
    if not (at.me.steps and at.partner.steps):
        return False
    asked, answer = at.me.steps[-1].rule, at.partner.steps[-1].rule
    return asked.artificial and asked.then is not None and answer.artificial


def _is_partners(at: Position, suit: Strain) -> bool:
    """Whether partner has shown more of the suit than this player has, or as many and first."""
    if suit not in at.partner.suits:
        return False
    first = next((step for step in at.our_steps if step.is_natural_bid and step.call.strain is suit), None)
    return (at.partner.length(suit), first in at.partner.steps) > (at.me.length(suit), first in at.me.steps)


def _opposite(at: Position, otherwise: str = "even if partner has a minimum") -> str:
    low, high = at.partner.picture.hcp
    return f"opposite partner's {low}–{high}" if low and 0 < high - low <= 3 else otherwise


def _stopped(at: Position, picture: Picture) -> str:
    held = [suit.word for suit in at.their_suits if picture.has(stopper(suit))]
    return f", with {' and '.join(held)} stopped" if held else ""
